// A board: the sea, the ships on it, and a grid of cells for pointer, keys and reader.

import { options } from "./api.js";
import { make, setVariables } from "./dom.js";
import { drawShip } from "./ships.js";

export const SIDE = 10;
const ROWS = [..."ABCDEFGHIJ"];
const COLUMNS = [..."0123456789"];
const ANGLES = { east: 0, south: 90, west: 180, north: 270 };
const KEYS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-SIDE, 0],
  End: [SIDE, 0],
};
const SPOKEN = { miss: "miss", stale: "old miss", hit: "hit", sunk: "sunk" };
const SALVO_GAP = 140; // milliseconds between the effects of shots that land together

export const clamp = (number, most) => Math.max(0, Math.min(most, number));
export const nameAt = (column, row) => ROWS[row] + column;
export const placeOf = (name) => [Number(name[1]), ROWS.indexOf(name[0])];
export const shipOf = (kind) => options.fleet.find((ship) => ship.kind === kind);
export const liesDown = (cells) => cells[0][0] !== cells.at(-1)[0];

/** Lay a ship's picture over some cells. With no heading, it keeps its bow if it can. */
export function lay(picture, cells, heading) {
  const [first, last] = [placeOf(cells[0]), placeOf(cells.at(-1))];
  const along = liesDown(cells) ? 90 : 0;
  const before = Number(picture.style.getPropertyValue("--angle"));
  setVariables(picture, {
    x: (first[0] + last[0]) / 2,
    y: (first[1] + last[1]) / 2,
    angle: ANGLES[heading] ?? (before % 180 === along ? before : along),
  });
}

export class Board {
  /** Draw an empty board in a parent. `onPress` gets the name of a pressed cell. */
  constructor(parent, label, onPress = () => {}) {
    this.cells = new Map();
    this.pictures = new Map();
    this.grid = make("div", { className: "grid" }, ...ROWS.map((row) => this.makeRow(row)));
    this.grid.setAttribute("role", "grid");
    this.grid.setAttribute("aria-label", label);
    this.fleet = make("div", { className: "fleet" });
    const sea = make("div", { className: "sea" }, this.fleet, this.grid);
    const scales = [scale("columns", COLUMNS), scale("rows", ROWS)];
    this.element = parent.appendChild(make("div", { className: "board" }, ...scales, sea));
    this.cursor = "A0";
    this.cells.get(this.cursor).tabIndex = 0;
    this.onPress = onPress;
    this.grid.addEventListener("focusin", (event) => this.moveCursor(event.target.dataset.cell));
    this.grid.addEventListener("keydown", (event) => this.obey(event));
  }

  /** Make one row of cells. */
  makeRow(letter) {
    const row = make("div");
    row.setAttribute("role", "row");
    for (const name of COLUMNS.map((column) => letter + column)) {
      const cell = row.appendChild(make("div", { className: "cell", tabIndex: -1 }));
      cell.setAttribute("role", "gridcell");
      cell.dataset.cell = name;
      cell.onclick = () => this.onPress(name);
      this.cells.set(name, cell);
    }
    return row;
  }

  /** Make a cell the one that Tab stops at. */
  moveCursor(name) {
    this.cells.get(this.cursor).tabIndex = -1;
    this.cursor = name;
    this.cells.get(name).tabIndex = 0;
  }

  /** Put the keyboard's focus on the board. */
  focus() {
    this.cells.get(this.cursor).focus({ preventScroll: true });
  }

  /** Move by the arrow keys, and press by Enter or the space bar. */
  obey(event) {
    const step = KEYS[event.key];
    if (event.altKey || event.metaKey || !(step || ["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    if (step) {
      const place = placeOf(this.cursor).map((at, axis) => clamp(at + step[axis], SIDE - 1));
      this.cells.get(nameAt(...place)).focus();
    } else if (!event.repeat) {
      this.onPress(this.cursor, true);
    }
  }

  /** Show ships and marks. `notesOn` may give more words for a cell's label. */
  show({ ships, marks }, notesOn = () => []) {
    for (const ship of ships) this.showShip(ship);
    for (const [name, cell] of this.cells) {
      const [state, struck] = marks[name] ?? [];
      const ship = ships.find((each) => each.cells.includes(name));
      const heading = ship?.heading && `heading ${ship.heading}`;
      const words = [name, struck ?? ship?.kind, heading, SPOKEN[state], ...notesOn(name)];
      cell.setAttribute("aria-label", words.filter(Boolean).join(", "));
      cell.dataset.mark = state ?? "";
      cell.dataset.ship = ship?.kind ?? "";
      cell.dataset.text = struck ? shipOf(struck).initial : "";
    }
  }

  /** Show a ship where it lies, or nowhere if that is not known. */
  showShip({ kind, cells, health, heading }) {
    if (cells.length === 0) {
      this.pictures.get(kind)?.remove();
      return;
    }
    if (!this.pictures.has(kind)) this.pictures.set(kind, drawShip(shipOf(kind)));
    const picture = this.pictures.get(kind);
    picture.classList.toggle("wreck", health === 0);
    picture.classList.toggle("sailing", Boolean(heading));
    lay(picture, cells, heading);
    if (!picture.isConnected) this.fleet.append(picture);
  }

  /** Give a class to these cells, and to no others. */
  highlight(className, names) {
    for (const [name, cell] of this.cells) cell.classList.toggle(className, names.includes(name));
  }

  /** Play the effects of some new shots, one after another. */
  splash(shots) {
    shots.forEach(({ cell, ship, sunk }, index) => {
      const result = sunk ? "sunk" : ship ? "hit" : "miss";
      const effect = make("i", { className: `effect ${result}` });
      setVariables(effect, { delay: `${index * SALVO_GAP}ms` });
      this.cells.get(cell).append(effect);
      setTimeout(() => effect.remove(), 1200 + index * SALVO_GAP);
    });
  }
}

/** Make the letters or the numbers along an edge. Each cell's label says them too. */
function scale(className, labels) {
  const edge = make("div", { className }, ...labels.map((text) => make("span", {}, text)));
  edge.setAttribute("aria-hidden", "true");
  return edge;
}
