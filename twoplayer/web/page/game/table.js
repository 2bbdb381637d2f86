// One game's screen. The table sends the player's moves, and shows each view that comes back.
//
// The screen has two parts. The frame is the bar and the status box, which are always there.
// The stage is the rest, and each phase of a game has a stage of its own.

import { find, make, sleep } from "../basics/dom.js";
import { clearRefusal } from "../basics/notices.js";
import { handsOff, onPress, settle } from "../basics/presses.js";
import { play } from "../basics/sounds.js";
import { BattleStage } from "../battle/battle.js";
import { turnedRound } from "../battle/changing-turn.js";
import { EndingStage } from "../battle/ending.js";
import { beforeSailing } from "../battle/sailing.js";
import { call, hasStatus, insist } from "../data/api.js";
import { keepSummary } from "../data/seats.js";
import { PlacingStage } from "../placing/placing.js";
import { ReviewStage } from "../review/review.js";
import { closeDialogAbout } from "../sheets/dialogs.js";
import { resign } from "../sheets/leaving.js";
import { OWN_FLEET } from "../sheets/own-fleet.js";
import { showInvitation, updateInvitation } from "../sheets/sharing.js";
import { greet, showMenu } from "../sheets/sheets.js";
import { CurtainedStage } from "./curtain.js";
import { Frame } from "./frame.js";
import { followViews, keepInTouch, tellOtherTabs } from "./live.js";

/** @import { Seat } from "../data/seats.js" */
/** @import { View } from "../data/types.js" */

/**
 * @typedef {object} Stage
 * @property {(view: View) => void} show
 * @property {(key: string) => void} [onKey]
 */

const STAGES = {
  placing: PlacingStage,
  waiting: BattleStage,
  playing: BattleStage,
  ended: EndingStage,
};
// Pauses, in milliseconds, that let a person see one thing happen before the next.
const BEFORE_COMPUTERS_SHOT = 600;
const BEFORE_SAILING = 800;
const BEFORE_NEXT_PLAYER = 600;
const AFTER_WINNING_SHOT = 1300;

/**
 * Show a seat's game, until the player has left the screen.
 * @param {HTMLElement} root
 * @param {Seat} seat
 * @param {number | null} reviewed The number of the game to review, in place of playing.
 * @param {AbortSignal} left
 */
export async function showGame(root, seat, reviewed, left) {
  const frame = new Frame(root, seat, reviewed);
  /** @type {Table | null} */
  let table = null;
  /** @param {View} view */
  function onView(view) {
    if (table) return table.receive(view);
    table = new Table(frame, view, left);
    keepInTouch(table);
  }
  await followViews(seat.secret, onView, left);
}

export class Table {
  /**
   * Show the first view.
   * @param {Frame} frame
   * @param {View} view
   * @param {AbortSignal} left Is aborted when the player leaves the screen.
   */
  constructor(frame, view, left) {
    this.frame = frame;
    this.seat = frame.seat;
    this.left = left;
    /** The view that is on show. */
    this.view = view;
    /** The latest view that has come. It may be waiting for a pause to end. */
    this.newest = view;
    /** Resolves when all the views that have come have been shown. */
    this.queue = Promise.resolve();
    this.movesSent = 0;
    this.movesAnswered = 0;

    onPress(frame.parts.resign, () => resign(this));
    onPress(frame.parts.invite, () => showInvitation(this));
    onPress(frame.parts.menu, () => showMenu(this));
    addEventListener("keydown", (event) => this.onKeyDown(event), { signal: left });
    this.stage = this.makeStage();
    frame.show(view);
    this.stage.show(view);
    keepSummary(this.seat, view);
    greet(this).catch(reportError);
  }

  /**
   * Pass a key to the stage, wherever the focus is. An arrow key goes to the board in play.
   * @param {KeyboardEvent} event
   */
  onKeyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    const cursor = document.querySelector(".in-play [tabindex='0']"); // a curtain has none
    const isInPlay = cursor instanceof HTMLElement && !this.view.winner && !this.frame.reviewed;
    const usesArrowsItself = /** @type {Element} */ (event.target).closest(".board, .log");
    if (event.key.startsWith("Arrow") && isInPlay && !usesArrowsItself) {
      event.preventDefault();
      cursor.focus();
      cursor.dispatchEvent(new KeyboardEvent("keydown", { key: event.key, bubbles: true }));
    }
    if (!event.repeat) this.stage.onKey?.(event.key);
  }

  /**
   * Make a move, and return the view that follows it.
   * @param {string} path What follows /api/game/.
   * @param {object} fields
   * @param {typeof insist} send By default the move is sent until it is answered.
   */
  async move(path, fields = {}, send = insist) {
    const body = { state: this.newest.state, ...fields };
    const details = { secret: this.seat.secret, until: this.left };
    /** @type {View} */
    let view;
    this.movesSent++;
    try {
      view = await send(`game/${path}`, { ...details, body });
    } catch (error) {
      if (!hasStatus(error, 409)) throw error;
      // If the game has moved on, this move was made by an earlier try, or no longer matters.
      view = await send("game", details);
      if (view.state <= body.state) throw error;
    } finally {
      this.movesAnswered++;
    }
    this.receive(view);
    tellOtherTabs(this.seat);
    return view;
  }

  /** Ask for the view. That is the only way to see ships that were placed in another tab. */
  async refresh() {
    const answeredBefore = this.movesAnswered;
    /** @type {View} */
    const view = await call("game", { secret: this.seat.secret });
    // If a move of ours was under way meanwhile, this view may show the fleet from before it.
    const isCurrent = this.movesSent === answeredBefore;
    this.receive(view, isCurrent && view.phase === "placing");
  }

  /**
   * Queue a view to be shown, unless it is old. Views may come twice, or out of order.
   * @param {View} view
   * @param {boolean} mayHaveNewFleet Placing a ship does not change a view's `state`.
   */
  receive(view, mayHaveNewFleet = false) {
    if (view.state < this.newest.state) return;
    if (view.state === this.newest.state && !mayHaveNewFleet) return;
    this.newest = view;
    keepSummary(this.seat, view);
    this.queue = this.queue.then(() => this.present(view)).catch(reportError);
  }

  /** @param {View} view */
  async present(view) {
    const before = this.view;
    await this.leadUpTo(view);
    if (this.left.aborted) return;
    this.view = view;
    const isNewGame = view.number !== before.number;
    const isNewPhase = isNewGame || view.phase !== before.phase || view.player !== before.player;
    if (view.turn === "you" && before.turn !== "you") play("turn");
    if (isNewPhase || view.phase !== "placing") clearRefusal();
    if (isNewPhase || view.enemy.joined !== before.enemy.joined) closeDialogAbout("resigning");
    closeDialogAbout(OWN_FLEET);
    updateInvitation(view);
    if (isNewPhase && !this.frame.reviewed) this.stage = this.makeStage();
    this.frame.show(view);
    this.stage.show(view);
  }

  /**
   * Show what happened just before a view, with the pauses that let a person follow it.
   * @param {View} view
   */
  async leadUpTo(view) {
    const before = this.view;
    if (view.level && before.turn === "enemy") await pause(BEFORE_COMPUTERS_SHOT);
    if (this.left.aborted) return;
    if (view.player !== before.player) return this.finishTurn(turnedRound(view));
    const unsailed = beforeSailing(before, view);
    if (before.turn && view.winner && !view.resigned) {
      this.stage.show(view);
      this.frame.showLastShots(view);
      await pause(AFTER_WINNING_SHOT);
    } else if (unsailed) {
      this.stage.show(unsailed);
      await pause(BEFORE_SAILING);
    }
  }

  /**
   * On one device, let a player see how their turn ended before the boards change places.
   * @param {View} view As that player would have it.
   */
  async finishTurn(view) {
    const before = this.view;
    const hasFired = view.number === before.number && view.shots.length > before.shots.length;
    if (!before.turn || !hasFired || this.frame.reviewed) return;
    const shown = beforeSailing(before, view) ?? view;
    this.stage.show(shown);
    this.frame.showLastShots(shown);
    await pause(BEFORE_NEXT_PLAYER);
    if (!document.hidden) await handsOff();
  }

  /**
   * Put up the stage that the view calls for, in place of the last one.
   * @returns {Stage}
   */
  makeStage() {
    const { frame } = this;
    const root = make("div");
    frame.parts.stage.replaceChildren(root);
    find("main").focus(); // the element that had the focus may just have gone
    frame.showHint("");
    scrollTo(0, 0);
    settle();
    if (frame.reviewed) return new ReviewStage(root, this, frame.reviewed);
    if (this.view.one_device && this.view.phase === "placing") {
      return new CurtainedStage(root, this);
    }
    return new STAGES[this.view.phase](root, this);
  }
}

/**
 * Wait, unless the tab is hidden and nobody is looking.
 * @param {number} milliseconds
 */
async function pause(milliseconds) {
  if (!document.hidden) await sleep(milliseconds);
}
