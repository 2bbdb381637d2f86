// The home page's list of this browser's games, which keeps itself up to date.

import { fill, find, make, setText, sleep } from "../basics/dom.js";
import { messageOf, showOutage } from "../basics/notices.js";
import { onPress, settle } from "../basics/presses.js";
import { summaryOf, titleOf } from "../basics/words.js";
import { call, isGone, Outage } from "../data/api.js";
import { addressOf, allSeats, keepSummary, lastSummary } from "../data/seats.js";
import { closeDialogAbout } from "../sheets/dialogs.js";
import { removalQuestion, removeGame, showNoAnswer } from "../sheets/leaving.js";
import { finishJoins } from "./join.js";

/** @import { Parts } from "../basics/dom.js" */
/** @import { Seat } from "../data/seats.js" */
/** @import { View } from "../data/types.js" */

const REFRESH = 3000; // milliseconds
const REFRESH_WHILE_HIDDEN = 15000;
/** @type {Intl.DateTimeFormatOptions} */
const DATE_STYLE = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
const RANKS = { waitsForPlayer: 0, goesOn: 1, other: 2 }; // the order of the rows

/**
 * Fill the list and keep it up to date, until the player has left the home page.
 * @param {Parts} parts
 * @param {AbortSignal} left
 */
export async function keepList(parts, left) {
  /** @type {Record<string, Row>} By the seat's key. */
  const rowsBySeat = {};

  /** Show a row for each seat, and return the rows. */
  function arrange() {
    if (left.aborted) return [];
    const rows = allSeats().map((seat) => {
      rowsBySeat[seat.key] ??= new Row(seat, arrange, left);
      return rowsBySeat[seat.key];
    });
    rows.sort((one, other) => one.rank() - other.rank());
    showRows(parts.games, rows);
    parts.yours.hidden = rows.length === 0;
    const due = rows.find((row) => row.rank() === RANKS.waitsForPlayer)?.view;
    document.title = due ? `${titleOf(due)} · Battleship` : "Battleship";
    return rows;
  }

  while (!left.aborted) {
    await Promise.all(arrange().map((row) => row.refresh()));
    arrange();
    await sleep(document.hidden ? REFRESH_WHILE_HIDDEN : REFRESH);
    if (!left.aborted) await finishJoins();
  }
}

/**
 * Put rows into a list, unless they are there already and in this order.
 * @param {HTMLElement} list
 * @param {Row[]} rows
 */
function showRows(list, rows) {
  const isInPlace = rows.every((row, index) => list.children[index] === row.element);
  if (isInPlace && rows.length === list.children.length) return;
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && list.contains(focused);
  if (list.children.length > 0) settle(); // another game may now be under the finger
  list.replaceChildren(...rows.map((row) => row.element));
  if (hadFocus) (focused.isConnected ? focused : find("main")).focus();
}

/** One game in the list. */
class Row {
  /**
   * @param {Seat} seat
   * @param {() => void} afterRemoval
   * @param {AbortSignal} left
   */
  constructor(seat, afterRemoval, left) {
    this.seat = seat;
    this.left = left;
    /** @type {View | null} It is null until the server has answered, and if the game is gone. */
    this.view = null;
    this.isGone = false;
    this.element = make("li");
    this.parts = fill(this.element, "listed");
    const date = new Date(seat.since).toLocaleString([], DATE_STYLE);
    this.started = `${date} · #${seat.id.slice(0, 4)}`;
    this.parts.started.textContent = this.started;
    this.parts.link.href = addressOf(seat);
    this.summary = lastSummary(seat);
    this.draw();
    onPress(this.parts.remove, async () => {
      await this.remove();
      afterRemoval();
    });
  }

  rank() {
    if (!this.summary || this.isGone) return RANKS.other;
    if (this.summary.isDue) return RANKS.waitsForPlayer;
    return this.summary.hasEnded ? RANKS.other : RANKS.goesOn;
  }

  /** Ask the server how the game stands, unless it can change no more. */
  async refresh() {
    if (this.isGone || this.view?.you.left || this.view?.enemy.left) return;
    try {
      const view = await call("game", { secret: this.seat.secret });
      if (this.left.aborted) return;
      showOutage(null);
      this.show(view);
    } catch (error) {
      if (this.left.aborted) return;
      if (error instanceof Outage) return showOutage(error);
      this.isGone = isGone(error);
      if (this.isGone) this.view = null;
      setText(this.parts.state, messageOf(error));
    }
  }

  /** @param {View} view */
  show(view) {
    // An open question about removing this game may no longer tell the truth.
    const hasNewOutcome = removalQuestion(view).outcome !== removalQuestion(this.view).outcome;
    if (hasNewOutcome) closeDialogAbout(this.seat.key);
    this.view = view;
    this.summary = summaryOf(view);
    keepSummary(this.seat, view);
    this.draw();
  }

  draw() {
    const { parts, summary } = this;
    if (!summary) return;
    setText(parts.rival, summary.players);
    setText(parts.score, summary.score);
    setText(parts.state, summary.state);
    parts.remove.ariaLabel = `Remove the game ${summary.label}, ${this.started}`;
    this.element.classList.toggle("due", summary.isDue);
  }

  async remove() {
    if (!this.view) await this.refresh();
    if (this.view) {
      await removeGame(this.seat, this.view, `${this.summary?.players} · ${this.started}`);
    } else if (this.isGone) {
      await removeGame(this.seat, null, this.started);
    } else {
      showNoAnswer("The game is still in your list.");
    }
  }
}
