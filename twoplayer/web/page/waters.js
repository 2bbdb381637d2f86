// One side's waters: a heading, the board, and a bar for each ship.

import { Board, shipOf } from "./board.js";
import { make } from "./dom.js";

const TITLES = { you: "Your fleet", enemy: "Enemy waters" };

export class Waters {
  /** Fill a section with the waters of "you" or of "enemy". */
  constructor(section, side, onPress) {
    this.side = side;
    section.append(make("h2", {}, TITLES[side]));
    this.board = new Board(section, TITLES[side], onPress);
    this.bars = section.appendChild(make("ul", { className: "bars" }));
  }

  /** Show this side of a view, with a frame round the other side's last shots. */
  show(view, notesOn) {
    const other = this.side === "you" ? "enemy" : "you";
    this.board.show(view[this.side], notesOn);
    this.board.highlight("latest", view[other].last_turn);
    this.bars.replaceChildren(...view[this.side].ships.map(barOf));
  }
}

/** Make a ship's bar, which has a piece for each of its cells. */
function barOf({ kind, health }) {
  const { size, initial } = shipOf(kind);
  const pieces = Array.from({ length: size }, (_, index) =>
    make("i", { className: index < health ? "" : "lost" }),
  );
  const bar = make("span", { className: "pieces" }, ...pieces);
  bar.setAttribute("role", "img");
  bar.setAttribute("aria-label", health ? `${health} of ${size} left` : "sunk");
  const name = make("span", { className: "kind" }, kind);
  return make("li", { className: health ? "" : "gone" }, make("b", {}, initial), name, bar);
}
