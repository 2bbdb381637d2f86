// The stage on which the battle is fought: aiming and firing, both boards, and the log.

import { fill, make, setText } from "../basics/dom.js";
import { clearRefusal, messageOf, showRefusal } from "../basics/notices.js";
import { enable, isDoublePress, onEveryPress, onPress, settle } from "../basics/presses.js";
import { play } from "../basics/sounds.js";
import { recall, remember } from "../basics/storage.js";
import { count, deedOf, nameOf, resultOf, SAILED, whose } from "../basics/words.js";
import { showOwnFleet } from "../sheets/own-fleet.js";
import { showInvitation } from "../sheets/sharing.js";
import { SideWaters } from "./waters.js";

/** @import { Table } from "../game/table.js" */
/** @import { ShotView, View } from "../data/types.js" */

const MOST_EFFECTS = 10; // if more shots than this arrive together, only the last ones splash

export class BattleStage {
  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    this.table = table;
    this.view = table.view;
    this.parts = fill(root, "battle");
    this.theirs = new SideWaters(this.parts, "enemy", this.view);
    this.ours = new SideWaters(this.parts, "you", this.view);
    /** The cells of a salvo that have been chosen so far. */
    this.aimed = this.recallAim();
    /** @type {string[]} The cells that have been fired at, until their results show. */
    this.flying = [];

    this.theirs.board.onPress = (cell, byKey) => this.press(cell, byKey);
    onEveryPress(this.parts.fire, () => this.fire(this.aimed));
    onPress(this.parts.invite, () => showInvitation(table));
    if (this.view.one_device) {
      this.parts.enemyTitle.textContent = `${whose(this.view, "enemy")} ships`;
      this.parts.see.hidden = false;
      onPress(this.parts.see, () => showOwnFleet(table));
    }
    this.loggedRound = 1; // the log tells of the sailing before this round, and all earlier ones
    this.addToLog(this.view.shots);
    this.theirs.board.focus();
  }

  /** @param {View} view */
  show(view) {
    const { parts } = this;
    const before = this.view;
    const newShots = view.shots.slice(before.shots.length);
    this.view = view;
    if (newShots.length > 0) this.flying = [];
    if (view.state !== before.state || view.turn !== before.turn) this.aimed = this.recallAim();
    this.showAim();
    this.ours.show(view);
    parts.invite.hidden = !view.invitation;
    parts.enemy.classList.toggle("active", view.turn === "you");
    parts.you.classList.toggle("active", view.turn === "enemy");
    this.playEffects(newShots.slice(-MOST_EFFECTS));
    this.addToLog(newShots);
  }

  /**
   * Fire at a cell, or choose it for a salvo, or say why that cannot be done.
   * @param {string} cell
   * @param {boolean} byKey
   */
  press(cell, byKey) {
    const { view } = this;
    const isSalvo = view.shots_due > 1;
    if (this.flying.length > 0 || view.winner) return;
    if (view.one_device && view.turn !== "you") return; // the turn is about to change
    if (!isSalvo && isDoublePress(cell)) return;
    clearRefusal();
    if (view.turn !== "you") {
      showRefusal("It is not your turn.");
    } else if (!view.targets.includes(cell)) {
      showRefusal(`You have already fired at ${cell}.`);
    } else if (view.needless_targets.includes(cell)) {
      showRefusal(
        `No ship can be at ${cell}. It touches a sunk ship, and ships never touch in this game.`,
      );
    } else if (isSalvo) {
      this.toggleAim(cell, byKey);
    } else {
      this.fire([cell]);
    }
  }

  /**
   * Add a cell to the salvo, or take it back if it is in the salvo already.
   * @param {string} cell
   * @param {boolean} byKey
   */
  toggleAim(cell, byKey) {
    if (this.aimed.includes(cell)) {
      this.aimed = this.aimed.filter((each) => each !== cell);
    } else if (this.aimed.length < this.view.shots_due) {
      this.aimed.push(cell);
    } else {
      showRefusal("That is one too many. Tap a chosen cell to take it back.");
    }
    remember(`aim.${this.table.seat.key}`, [this.view.state, ...this.aimed].join(" "));
    this.showAim();
    if (byKey && this.aimed.length === this.view.shots_due) {
      this.parts.fire.focus();
      settle(); // so that a double Enter does not fire the salvo
    }
  }

  /** Return the cells that were chosen for this turn's salvo before the page was reloaded. */
  recallAim() {
    const [state, ...cells] = (recall(`aim.${this.table.seat.key}`) ?? "").split(" ");
    if (Number(state) !== this.view.state) return [];
    return cells.filter((cell) => this.view.targets.includes(cell));
  }

  /** @param {string[]} cells */
  async fire(cells) {
    this.flying = cells;
    this.theirs.board.hideCursor();
    this.theirs.board.focus();
    this.showAim();
    try {
      await this.table.move("shots", { cells, state: this.view.state });
    } catch (error) {
      if (this.table.left.aborted) return;
      this.flying = [];
      this.showAim();
      showRefusal(messageOf(error));
    }
  }

  /** Show the enemy's waters, with the cells that may be fired at and those that are chosen. */
  showAim() {
    const { view, theirs, aimed, flying } = this;
    const chosen = [...aimed, ...flying];
    const worthFiring = view.targets.filter((cell) => !view.needless_targets.includes(cell));
    theirs.show(view, (cell) => (chosen.includes(cell) ? ["aimed at"] : []));
    theirs.board.highlight("target", flying.length > 0 ? [] : worthFiring);
    theirs.board.highlight("aimed", chosen);
    theirs.board.highlight("flying", flying);

    const isSalvo = view.shots_due > 1;
    if (view.turn === "you") this.parts.fire.hidden = !isSalvo;
    enable(this.parts.fire, isSalvo && aimed.length === view.shots_due && flying.length === 0);
    setText(this.parts.fire, this.fireLabel());
  }

  fireLabel() {
    const lacking = this.view.shots_due - this.aimed.length;
    if (this.flying.length > 0) return "Firing…";
    if (this.view.turn !== "you") return "Stand by";
    if (this.aimed.length === 0) return `Choose ${count(lacking, "cell")}`;
    if (lacking > 0) return `Choose ${lacking} more`;
    return `Fire ${this.aimed.length} shots`;
  }

  /**
   * Show where some shots have just landed, and play the sound of the best result.
   * @param {ShotView[]} shots
   */
  playEffects(shots) {
    this.theirs.board.playEffects(shots.filter((shot) => shot.by === "you"));
    this.ours.board.playEffects(shots.filter((shot) => shot.by === "enemy"));
    const results = shots.map(resultOf);
    if (results.includes("sunk")) play("sunk");
    else if (results.includes("hit")) play("hit");
    else if (results.includes("miss")) play("miss");
  }

  /** @param {ShotView[]} shots */
  addToLog(shots) {
    for (const shot of shots) {
      this.logSailingBefore(shot.round);
      const who = make("b", {}, nameOf(this.view, shot.by));
      const deed = deedOf(this.view, shot);
      const when = shot.round === 0 ? ", at some time before the save" : "";
      const className = shot.hit ? "struck" : "";
      this.parts.log.prepend(make("li", { className }, who, ` ${deed}${when}`));
    }
    this.logSailingBefore(this.view.round);
  }

  /**
   * Tell of the sailing that came before a round, unless the log does already.
   * @param {number} round
   */
  logSailingBefore(round) {
    if (!this.view.rules.includes("moving") || round <= this.loggedRound) return;
    this.loggedRound = round;
    this.parts.log.prepend(make("li", { className: "sailing" }, SAILED));
  }
}
