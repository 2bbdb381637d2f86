// A fleet while it is being placed: the layout that the server has confirmed, and the moves
// that it has yet to answer. This file draws nothing and sends nothing.

/** @import { ShipView } from "../data/types.js" */

/**
 * @typedef {{ kind: "put", id: string, cells: string[] }} Put
 * @typedef {Put | { kind: "random" | "clear" | "undo" | "ready" }} Move
 */

/**
 * @typedef {object} Layout
 * @property {Record<string, string[]>} cells The cells of each placed ship, by its id.
 * @property {string[]} byHand The ids of the ships that Random and Shuffle leave alone.
 * @property {Layout | null} before The layout that Undo brings back.
 * @property {boolean} [awaitsRandom] The server has yet to say where its random ships lie.
 */

/**
 * Return the cells of each ship that has been placed, by its id.
 * @param {ShipView[]} ships
 */
function cellsById(ships) {
  const placed = ships.filter((ship) => ship.cells.length > 0);
  return Object.fromEntries(placed.map((ship) => [ship.id, ship.cells]));
}

export class Draft {
  /** @param {ShipView[]} ships The whole fleet, placed or not. */
  constructor(ships) {
    const cells = cellsById(ships);
    this.ships = ships;
    /** @type {Layout} */
    this.confirmed = { cells, byHand: Object.keys(cells), before: null };
    /** @type {Move[]} The oldest is first. */
    this.pending = [];
  }

  /** The layout as it will be if the server grants every pending move. */
  get shown() {
    let layout = this.confirmed;
    for (const move of this.pending) layout = this.after(layout, move);
    return layout;
  }

  /** The ships that are not on the board yet. */
  get unplaced() {
    const { cells } = this.shown;
    return this.ships.filter((ship) => !cells[ship.id]);
  }

  /** Whether the layout on show is a whole fleet, which no pending move will change. */
  get isWhole() {
    return this.unplaced.length === 0 && !this.shown.awaitsRandom;
  }

  /**
   * Return the cells of a ship, or an empty list if it is not on the board.
   * @param {ShipView} ship
   */
  cellsOf(ship) {
    return this.shown.cells[ship.id] ?? [];
  }

  /**
   * Return the ship on a cell, if there is one.
   * @param {string} cell
   */
  shipAt(cell) {
    const { cells } = this.shown;
    return this.ships.find((ship) => cells[ship.id]?.includes(cell));
  }

  /** Return the body of the request for the oldest pending move. */
  request() {
    const [move] = this.pending;
    const { cells, byHand } = this.after(this.confirmed, move);
    /** @type {Record<string, string[]>} */
    const ends = {};
    for (const id of move.kind === "random" ? byHand : Object.keys(cells)) {
      ends[id] = [cells[id][0], cells[id][cells[id].length - 1]];
    }
    return { ships: ends, random: move.kind === "random", ready: move.kind === "ready" };
  }

  /**
   * Note that the server has granted the oldest pending move.
   * @param {ShipView[]} ships Where the server says that the ships now lie.
   */
  grant(ships) {
    const move = this.pending.shift();
    if (!move) return;
    const { byHand, before } = this.after(this.confirmed, move);
    this.confirmed = { cells: cellsById(ships), byHand, before };
  }

  /** Drop the move that the server has refused, and all later ones, since they built on it. */
  refuse() {
    this.pending = [];
  }

  /**
   * Take over what the player has placed in another tab, unless moves are pending here.
   * @param {ShipView[]} ships
   */
  follow(ships) {
    const cells = cellsById(ships);
    const layout = { cells, byHand: Object.keys(cells), before: this.confirmed };
    if (this.pending.length === 0 && !this.agreesWith(layout)) this.confirmed = layout;
  }

  /**
   * Take up the moves that an earlier visit left pending. They are dropped if the fleet has
   * since been changed elsewhere, because they would overwrite that newer work.
   * @param {Layout} confirmed The layout that those moves started from.
   * @param {Move[]} pending
   */
  resume(confirmed, pending) {
    // The server may have granted the first move, though its answer never came.
    const afterFirst = this.after(confirmed, pending[0]);
    if (!this.agreesWith(confirmed) && !this.agreesWith(afterFirst)) return;
    this.confirmed = confirmed;
    this.pending = pending;
  }

  /**
   * Tell whether the confirmed ships lie as in a layout. Its random ships may lie anywhere.
   * @param {Layout} layout
   */
  agreesWith({ cells, byHand, awaitsRandom }) {
    const ids = awaitsRandom ? byHand : this.ships.map((ship) => ship.id);
    return ids.every((id) => cells[id]?.join() === this.confirmed.cells[id]?.join());
  }

  /**
   * Return the layout that a move leads to.
   * @param {Layout} before
   * @param {Move} move
   * @returns {Layout}
   */
  after(before, move) {
    switch (move.kind) {
      case "put": {
        const cells = { ...before.cells, [move.id]: move.cells };
        const others = before.byHand.filter((id) => id !== move.id);
        return { cells, byHand: [...others, move.id], before };
      }
      case "random": {
        // If every ship was placed by hand, there is nothing else to shuffle, so all move.
        const byHand = before.byHand.length === this.ships.length ? [] : before.byHand;
        return { cells: before.cells, byHand, before, awaitsRandom: true };
      }
      case "clear":
        return { cells: {}, byHand: [], before };
      case "undo":
        return before.before ?? before;
      case "ready":
        return before;
    }
  }
}
