// Placing the fleet. The page only proposes; the server says what is allowed.

import { options } from "./api.js";
import { Board, clamp, lay, liesDown, nameAt, placeOf, SIDE, shipOf } from "./board.js";
import { fill, make, setText } from "./dom.js";
import { watchDrags } from "./dragging.js";
import { drawShip } from "./ships.js";

/** Fill the stage, and return the function that shows a view in it. */
export function placingStage(root, table) {
  const harbour = new Harbour(root, table);
  return (view) => harbour.receive(view);
}

/** Return the cells of a ship whose top left is at a place, or as near as fits. */
function cellsFrom([column, row], kind, down) {
  const { size } = shipOf(kind);
  const left = clamp(column, SIDE - (down ? 1 : size));
  const top = clamp(row, SIDE - (down ? size : 1));
  const cellAt = (_, step) => (down ? nameAt(left, top + step) : nameAt(left + step, top));
  return Array.from({ length: size }, cellAt);
}

class Harbour {
  constructor(root, table) {
    this.table = table;
    this.parts = fill(root, "placing");
    this.board = new Board(this.parts.board, "Your fleet", (...press) => this.press(...press));
    this.ships = null; // as the server last confirmed them
    this.held = null; // the kind that the next press puts down
    this.down = false; // whether that ship lies down the board
    this.grip = 0; // which of its cells the pointer holds
    this.place = null; // the [column, row] that it hovers over
    this.requests = Promise.resolve();
    this.parts.dock.append(...options.fleet.map((ship) => this.makeButton(ship)));
    this.listen(root);
  }

  /** Make a ship's button in the dock. */
  makeButton(ship) {
    const button = make("button", { type: "button" }, drawShip(ship), make("span", {}, ship.kind));
    button.dataset.ship = ship.kind;
    button.onclick = () => {
      this.pickUp(ship.kind);
      this.board.focus();
    };
    return button;
  }

  /** Connect the buttons, the keys and the pointer. */
  listen(root) {
    const { parts, board } = this;
    parts.turn.onclick = () => this.turn(this.lastMoved);
    parts.clear.onclick = () => this.send(() => ({ ships: {} }));
    parts.ready.onclick = () => this.send(() => ({ ships: this.ends(), ready: true }));
    parts.random.onclick = () =>
      this.send(() => ({ ships: this.unplaced() ? this.ends() : {}, random: true }));
    board.grid.addEventListener("focusin", () => this.hover(placeOf(board.cursor)));
    root.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.pickUp(this.unplaced());
      if (event.key.toLowerCase() !== "r" || event.ctrlKey || event.metaKey) return;
      this.turn(this.kindAt(board.cursor) ?? this.lastMoved);
    });
    watchDrags(root, board, {
      grab: (kind, place) => this.pickUp(kind, place),
      hover: (place) => this.hover(place),
      drop: (place) => (place ? this.putDown(place) : this.pickUp(this.unplaced())),
    });
  }

  /** Show a view. After the first, the fleet comes from the answers to our requests. */
  receive(view) {
    this.ready = view.you.ready;
    this.parts.tools.hidden = this.ready;
    if (!this.ships || this.ready) this.adopt(view);
  }

  /** Take a view's fleet as the true one, and pick up the next ship. */
  adopt(view) {
    this.ships = view.you.ships;
    this.pickUp(this.unplaced());
  }

  cellsOf(kind) {
    return this.ships.find((ship) => ship.kind === kind)?.cells ?? [];
  }

  kindAt(cell) {
    return this.ships.find((ship) => ship.cells.includes(cell))?.kind;
  }

  unplaced() {
    return this.ships.find((ship) => ship.cells.length === 0)?.kind;
  }

  /** Return the two ends of each placed ship, but for one kind. */
  ends(except) {
    const placed = this.ships.filter(({ kind, cells }) => cells.length > 0 && kind !== except);
    return Object.fromEntries(placed.map(({ kind, cells }) => [kind, [cells[0], cells.at(-1)]]));
  }

  /** A tap turns a ship, and Enter picks one up. Else a press puts the held one down. */
  press(cell, byKey) {
    const there = this.kindAt(cell);
    if (!there || there === this.held) this.putDown(placeOf(cell));
    else if (byKey) this.pickUp(there, placeOf(cell));
    else this.turnPlaced(there, cell);
  }

  /** Hold a ship, or none; if it is on the board, by the place that was grabbed. */
  pickUp(kind, place) {
    const cells = this.cellsOf(kind);
    this.held = this.ready ? null : kind;
    this.grip = place ? cells.indexOf(nameAt(...place)) : 0;
    this.place = place;
    if (cells.length > 0) this.down = liesDown(cells);
    this.draw();
  }

  /** Return the cells that the held ship would lie on, with the pointer at a place. */
  cellsAt([column, row]) {
    const corner = this.down ? [column, row - this.grip] : [column - this.grip, row];
    return cellsFrom(corner, this.held, this.down);
  }

  /** Show the held ship over a place, or over none. */
  hover(place) {
    this.place = place;
    this.ghost?.remove();
    if (!this.held || !place) return;
    this.ghost = drawShip(shipOf(this.held));
    this.ghost.classList.add("ghost");
    lay(this.ghost, this.cellsAt(place));
    this.board.fleet.append(this.ghost);
  }

  putDown(place) {
    if (this.held) this.move(this.held, this.cellsAt(place));
  }

  /** Turn the held ship; with none in hand, turn this kind where it lies. */
  turn(kind) {
    if (this.held) {
      this.down = !this.down;
      this.draw();
    } else if (kind) {
      this.turnPlaced(kind, this.cellsOf(kind)[0]);
    }
  }

  /** Turn a placed ship about one of its cells. */
  turnPlaced(kind, pivot) {
    const cells = this.cellsOf(kind);
    const [column, row] = placeOf(pivot);
    const step = cells.indexOf(pivot);
    const corner = liesDown(cells) ? [column - step, row] : [column, row - step];
    this.move(kind, cellsFrom(corner, kind, !liesDown(cells)));
  }

  /** Ask for a ship to lie on some cells. It goes last, so that a refusal names it. */
  move(kind, cells) {
    this.lastMoved = kind;
    this.send(() => ({ ships: { ...this.ends(kind), [kind]: [cells[0], cells.at(-1)] } }));
  }

  /** Send a fleet, after any that is on its way, and show the result or the refusal. */
  send(details) {
    this.requests = this.requests.then(async () => {
      if (this.ready) return;
      try {
        const view = await this.table.move("fleet", details());
        this.ready = view.you.ready;
        this.adopt(view);
      } catch (error) {
        this.grip = 0;
        this.place = null;
        this.draw(error.message);
      }
    });
  }

  /** Draw the board and the dock, with a hint or with the reason for a refusal. */
  draw(refusal) {
    const { parts, held } = this;
    this.board.show({ ships: this.ships, marks: {} });
    this.board.element.classList.toggle("movable", !this.ready);
    for (const [kind, picture] of this.board.pictures) {
      picture.classList.toggle("lifted", kind === held);
    }
    for (const button of parts.dock.children) {
      button.setAttribute("aria-pressed", button.dataset.ship === held);
      button.classList.toggle("placed", this.cellsOf(button.dataset.ship).length > 0);
    }
    this.hover(this.place);
    parts.ready.disabled = Boolean(this.unplaced());
    parts.turn.disabled = !held && this.cellsOf(this.lastMoved).length === 0;
    parts.random.textContent = this.unplaced() ? "Random" : "Shuffle";
    parts.hint.classList.toggle("error", Boolean(refusal));
    const hint = held
      ? `${held}, ${this.down ? "down" : "across"}: drag it, or choose its cell.`
      : "All placed. Drag a ship to move it, or tap to turn it.";
    setText(parts.hint, refusal ?? hint);
  }
}
