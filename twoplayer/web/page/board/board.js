// A board: the sea, the ships on it, and a grid of cells that a pointer, the keys or a
// screen reader can use.

import { make, setVariables } from "../basics/dom.js";
import { resultOf } from "../basics/words.js";
import { clamp, letterOf, nameAt, placeOf, runsDown, upTo } from "./cells.js";
import { drawShip } from "./ships.js";

/** @import { ShipView, ShotView, Waters } from "../data/types.js" */

const ANGLES = { east: 0, south: 90, west: 180, north: 270 };
/** @type {Record<string, [columns: number, rows: number]>} How far each key moves the cursor. */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};
/** @type {Record<string, string>} What a screen reader calls each mark. */
const SPOKEN = { miss: "miss", stale: "old miss", hit: "hit", sunk: "sunk", clear: "empty" };
const EFFECT_TIME = 1200; // milliseconds for a splash or a blast
const SALVO_GAP = 140; // milliseconds between the effects of shots that land together

/**
 * Lay a ship's picture over some cells.
 * @param {SVGElement} picture
 * @param {string[]} cells
 * @param {ShipView["heading"]} heading
 */
export function layPicture(picture, cells, heading = null) {
  const [left, top] = placeOf(cells[0]);
  const [right, bottom] = placeOf(cells[cells.length - 1]);
  const direction = runsDown(cells) ? "south" : "east";
  let angle = ANGLES[heading ?? direction];
  // A ship loses its heading when it is hit. It should not swing round because of that.
  const oldAngle = Number(picture.style.getPropertyValue("--angle"));
  if (!heading && oldAngle === angle + 180) angle = oldAngle;
  setVariables(picture, { x: (left + right) / 2, y: (top + bottom) / 2, angle });
}

export class Board {
  /**
   * Draw an empty board at the end of an element.
   * @param {HTMLElement} parent
   * @param {string} label What a screen reader calls the board.
   * @param {number} size The number of rows, and of columns.
   */
  constructor(parent, label, size) {
    this.size = size;
    /** @type {Record<string, HTMLElement>} By name, in reading order. */
    this.cells = {};
    /** @type {Record<string, SVGElement>} By the ship's id. */
    this.pictures = {};
    /** @type {(cell: string, byKey: boolean) => void} Is called when a cell is pressed. */
    this.onPress = () => {};
    /** @type {(cell: string) => void} Is called when a key has moved the cursor. */
    this.onCursor = () => {};

    this.grid = make("div", { className: "grid" }, ...upTo(size).map((row) => this.makeRow(row)));
    this.grid.setAttribute("role", "grid");
    this.grid.setAttribute("aria-label", label);
    this.grid.addEventListener("keydown", (event) => this.onKeyDown(event));
    this.grid.addEventListener("pointerdown", () => this.hideCursor());
    this.fleet = make("div", { className: "fleet" });
    this.element = make(
      "div",
      { className: "board" },
      makeEdge("columns", upTo(size).map(String)),
      makeEdge("rows", upTo(size).map(letterOf)),
      make("div", { className: "sea" }, this.fleet, this.grid),
    );
    setVariables(this.element, { cells: size });
    parent.append(this.element);
    this.cursor = "A0";
    this.cells[this.cursor].tabIndex = 0;
  }

  /** @param {number} row */
  makeRow(row) {
    const element = make("div");
    element.setAttribute("role", "row");
    for (const column of upTo(this.size)) {
      const name = nameAt(column, row);
      const cell = make("div", { className: "cell", tabIndex: -1 });
      cell.setAttribute("role", "gridcell");
      cell.dataset.cell = name;
      cell.onclick = () => this.onPress(name, false);
      cell.onfocus = () => this.moveCursor(name);
      this.cells[name] = cell;
      element.append(cell);
    }
    return element;
  }

  /**
   * Make a cell the one that Tab stops at.
   * @param {string} name
   */
  moveCursor(name) {
    this.cells[this.cursor].tabIndex = -1;
    this.cursor = name;
    this.cells[name].tabIndex = 0;
  }

  /** Put the keyboard's focus on the board. */
  focus() {
    this.cells[this.cursor].focus({ preventScroll: true });
  }

  /** Hide the cursor. Until an arrow key shows it again, no key presses a cell. */
  hideCursor() {
    this.element.classList.remove("steered");
  }

  /**
   * Move the cursor by the arrow keys, and press its cell by Enter or Space.
   * @param {KeyboardEvent} event
   */
  onKeyDown(event) {
    if (event.altKey || event.metaKey) return;
    if (event.key in STEPS) {
      event.preventDefault();
      const [column, row] = placeOf(this.cursor);
      const [columns, rows] = STEPS[event.key];
      const last = this.size - 1;
      this.element.classList.add("steered");
      this.moveCursor(nameAt(clamp(column + columns, last), clamp(row + rows, last)));
      this.cells[this.cursor].focus();
      this.onCursor(this.cursor);
    } else if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      if (this.element.classList.contains("steered")) this.onPress(this.cursor, true);
    }
  }

  /**
   * Show ships and marks.
   * @param {Waters} waters
   * @param {(cell: string) => string[]} notesOn Gives more words for a screen reader to say.
   */
  show({ ships, marks, clear }, notesOn = () => []) {
    for (const ship of ships) this.showShip(ship);
    for (const [name, cell] of Object.entries(this.cells)) {
      const ship = ships.find((each) => each.cells.includes(name));
      const [result, kindHit] = marks[name] ?? ["", null];
      /** @type {string} */
      let mark = clear.includes(name) ? "clear" : result;
      if (ship && mark === "stale") mark = ""; // the ship has sailed over an old miss
      const heading = ship?.heading && `heading ${ship.heading}`;
      const words = [name, kindHit ?? ship?.kind, heading, SPOKEN[mark], ...notesOn(name)];
      cell.setAttribute("aria-label", words.filter(Boolean).join(", "));
      cell.dataset.mark = mark;
      cell.dataset.ship = ship?.id ?? "";
      cell.dataset.text = ships.find((each) => each.kind === kindHit)?.initial ?? "";
    }
  }

  /**
   * Show a ship where it lies, or nowhere if that is not known.
   * @param {ShipView} ship
   */
  showShip(ship) {
    if (ship.cells.length === 0) {
      this.pictures[ship.id]?.remove();
      return;
    }
    this.pictures[ship.id] ??= drawShip(ship);
    const picture = this.pictures[ship.id];
    picture.classList.toggle("wreck", ship.health === 0);
    picture.classList.toggle("sailing", ship.heading !== null);
    layPicture(picture, ship.cells, ship.heading);
    if (!picture.isConnected) this.fleet.append(picture);
  }

  /**
   * Give a CSS class to these cells, and take it from all others.
   * @param {string} className
   * @param {string[]} names
   */
  highlight(className, names) {
    for (const [name, cell] of Object.entries(this.cells)) {
      cell.classList.toggle(className, names.includes(name));
    }
  }

  /**
   * Play the splashes and blasts of some new shots, one after another.
   * @param {ShotView[]} shots
   */
  playEffects(shots) {
    for (const [index, shot] of shots.entries()) {
      const delay = index * SALVO_GAP;
      const effect = make("i", { className: `effect ${resultOf(shot)}` });
      setVariables(effect, { delay: `${delay}ms` });
      this.cells[shot.cell].append(effect);
      setTimeout(() => effect.remove(), delay + EFFECT_TIME);
    }
  }
}

/**
 * Make the letters or the numbers along an edge. A screen reader skips them, because it
 * says each cell's name.
 * @param {string} className
 * @param {string[]} labels
 */
function makeEdge(className, labels) {
  const spans = labels.map((text) => make("span", {}, text));
  return make("div", { className, ariaHidden: "true" }, ...spans);
}
