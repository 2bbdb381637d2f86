// One side's waters in a battle: the board, and a bar of health for each ship.

import { make } from "../basics/dom.js";
import { whose } from "../basics/words.js";
import { Board } from "../board/board.js";
import { upTo } from "../board/cells.js";

/** @import { Who } from "../basics/words.js" */
/** @import { Parts } from "../basics/dom.js" */
/** @import { ShipView, View } from "../data/types.js" */

const TITLES = { you: "Your fleet", enemy: "Enemy waters" };

export class SideWaters {
  /**
   * Draw the board in the part that is called "you" or "enemy".
   * @param {Parts} parts
   * @param {Who} side
   * @param {View} view
   */
  constructor(parts, side, view) {
    this.side = side;
    const title = view.one_device ? `${whose(view, side)} waters` : TITLES[side];
    this.board = new Board(parts[side], title, view.size);
    if (side === "you") parts.yourTitle.textContent = title;
    /** @type {HTMLElement | undefined} Not every template has bars. */
    this.bars = parts[`${side}Bars`];
  }

  /**
   * Show this side of a view, with a frame round the other side's last shots.
   * @param {View} view
   * @param {(cell: string) => string[]} [notesOn] Gives more words for a screen reader to say.
   */
  show(view, notesOn) {
    const shooter = this.side === "you" ? view.enemy : view.you;
    this.board.show(view[this.side], notesOn);
    const stillMarked = shooter.last_turn.filter((cell) => this.board.cells[cell].dataset.mark);
    this.board.highlight("latest", stillMarked);
    this.bars?.replaceChildren(...view[this.side].ships.map(makeBar));
  }
}

/**
 * Make a ship's bar, which has a piece for each of its cells.
 * @param {ShipView} ship
 */
function makeBar({ kind, size, initial, health }) {
  let state = `${health} of ${size} left`;
  if (health === null) state = "afloat";
  if (health === 0) state = "sunk";
  const whole = health ?? size;
  const pieces = upTo(size).map((index) => make("i", { className: index < whole ? "" : "lost" }));
  const bar = make("span", { className: "pieces", ariaLabel: `${kind}, ${state}` }, ...pieces);
  bar.setAttribute("role", "img");
  const name = make("span", { className: "kind", ariaHidden: "true" }, kind);
  const letter = make("b", { ariaHidden: "true" }, initial);
  return make("li", { className: health === 0 ? "gone" : "", title: kind }, letter, bar, name);
}
