// The stage on which the fleet is placed. Each move shows at once, and is then sent.

import { fill, make, setText } from "../basics/dom.js";
import { clearRefusal, clearRefusalOnceRead, messageOf, showRefusal } from "../basics/notices.js";
import { enable, GUARD_TIME, onEveryPress, onPress } from "../basics/presses.js";
import { Board, layPicture } from "../board/board.js";
import { nameAt, placeOf } from "../board/cells.js";
import { drawShip } from "../board/ships.js";
import { showInvitation } from "../sheets/sharing.js";
import { Draft } from "./draft.js";
import { watchDrags } from "./dragging.js";
import { Hand } from "./hand.js";
import { UnsentMoves } from "./unsent.js";

/** @import { Place } from "../board/cells.js" */
/** @import { Move } from "./draft.js" */
/** @import { Plan } from "./hand.js" */
/** @import { Table } from "../game/table.js" */
/** @import { ShipView, View } from "../data/types.js" */

export class PlacingStage {
  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    const { you, size, ships_apart, number, player } = table.view;
    this.table = table;
    this.parts = fill(root, "placing");
    this.draft = new Draft(you.ships);
    this.unsent = new UnsentMoves(this.draft, `${table.seat.key}.${player}`, number);
    this.hand = new Hand(this.draft, size, ships_apart);
    this.board = new Board(this.parts.board, "Your fleet", size);
    this.dock = new Map(you.ships.map((ship) => [ship, this.addToDock(ship)]));
    this.isReady = false;
    /** Is called as soon as Ready is pressed, before the server has answered. */
    this.onReady = () => {};

    /** @type {{ place: Place, by: "mouse" | "keys" | "drag" } | null} */
    this.pointing = null; // what the player is pointing at, and how
    this.justPressed = ""; // this cell shows no preview until the pointer has left it
    /** @type {{ picture: SVGElement, plan: Plan } | null} */
    this.ghost = null; // the see-through ship that shows where a ship would go
    /** @type {(() => boolean) | null} Tells whether the refusal on show is still true. */
    this.isRefusalTrue = null;
    this.readyPressedAt = -Infinity; // when Ready was last pressed, if no move has come since

    this.connectButtons();
    this.connectBoard(root);
    this.board.focus();
    this.unsent.restore();
    if (!you.ready) this.sendPending();
  }

  /** Whether the player has pressed Ready. */
  get isFixed() {
    return this.isReady || this.draft.pending.some((move) => move.kind === "ready");
  }

  /** Whether ships can be moved. They cannot while it is unknown where Random has put them. */
  get isMovable() {
    return !this.isFixed && !this.draft.shown.awaitsRandom;
  }

  /** The ship that is marked as being in hand, if one is. */
  get markedShip() {
    return this.isMovable && !this.hand.isEmpty ? this.hand.ship : null;
  }

  /**
   * Add a ship's button to the dock, which is the row of ships beside the board.
   * @param {ShipView} ship
   */
  addToDock(ship) {
    const button = make("button", { type: "button" }, drawShip(ship), make("span", {}, ship.kind));
    button.ariaLabel = ship.id;
    button.onclick = () => {
      if (ship === this.hand.pickedUp) this.emptyHand();
      else this.pickUp(ship);
      this.board.focus();
    };
    this.parts.dock.append(button);
    return button;
  }

  connectButtons() {
    const { parts } = this;
    onEveryPress(parts.turn, () => this.turn());
    for (const kind of /** @type {const} */ (["undo", "random", "clear"])) {
      onEveryPress(parts[kind], () => {
        this.hand.letGo();
        this.makeMove({ kind });
      });
    }
    parts.ready.onclick = () => this.pressReady();
    onPress(parts.invite, () => showInvitation(this.table));
  }

  /** @param {HTMLElement} root */
  connectBoard(root) {
    this.board.onPress = (cell, byKey) => this.press(cell, byKey);
    this.board.onCursor = (cell) => this.pointAt(placeOf(cell), "keys");
    watchDrags(root, this.board, {
      shipUnder: (element) => this.shipUnder(element),
      grab: (ship, grip) => this.pickUp(ship, grip),
      hover: (place, by) => this.pointAt(place, by),
      drop: (place) => this.drop(place),
    });
  }

  /**
   * Show a view, which may tell of what the player has placed in another tab.
   * @param {View} view
   */
  show(view) {
    this.isReady = view.you.ready;
    if (this.isReady) {
      this.draft.pending = [];
      this.unsent.store();
    }
    this.draft.follow(view.you.ships);
    this.parts.tools.hidden = this.isReady;
    this.parts.waiting.hidden = !this.isReady;
    this.parts.invite.hidden = !view.invitation;
    this.draw();
  }

  /** @param {string} key */
  onKey(key) {
    if (key === "Escape") this.emptyHand();
    if (key.toLowerCase() === "r") this.parts.turn.click();
    if (key.toLowerCase() === "u") this.parts.undo.click();
  }

  /**
   * Return the ship that a drag from an element would move, and which of its cells is held.
   * @param {HTMLElement} element
   */
  shipUnder(element) {
    if (!this.isMovable) return null;
    for (const [ship, button] of this.dock) {
      if (button.contains(element)) return { ship, grip: 0 };
    }
    const cell = element.dataset.cell ?? "";
    const ship = this.draft.shipAt(cell);
    if (ship) return { ship, grip: this.draft.cellsOf(ship).indexOf(cell) };
    const waiting = this.waitingPlanAt(cell);
    return waiting && { ship: waiting.ship, grip: waiting.cells.indexOf(cell) };
  }

  /**
   * Return the plan of the ghost that waits on the board, if it covers a cell. A ghost that
   * follows the mouse or the keys is not waiting.
   * @param {string} cell
   */
  waitingPlanAt(cell) {
    return !this.pointing && this.ghost?.plan.cells.includes(cell) ? this.ghost.plan : null;
  }

  /** @param {ShipView} ship */
  pickUp(ship, grip = 0) {
    if (!this.isMovable) return;
    clearRefusalOnceRead();
    this.hand.pickUp(ship, grip);
    this.justPressed = "";
    this.draw();
  }

  emptyHand() {
    this.hand.empty();
    this.draw();
  }

  /**
   * End a drag. A ship that is refused stays in hand, but is no longer held by the same cell.
   * @param {Place | null} place It is null if that is off the board.
   */
  drop(place) {
    const { hand } = this;
    // Escape or Undo during the drag will have let the ship go.
    if (place && hand.pickedUp) {
      const plan = hand.planToPut(place, hand.grip);
      hand.pickUp(plan.ship);
      this.carryOut(plan);
    } else {
      hand.letGo();
      this.draw();
    }
  }

  /**
   * Act on a pressed cell. Enter on a ship picks it up, where a tap would turn it.
   * @param {string} cell
   * @param {boolean} byKey
   */
  press(cell, byKey) {
    const ship = this.draft.shipAt(cell);
    if (byKey && ship && !this.hand.pickedUp) {
      this.pickUp(ship, this.draft.cellsOf(ship).indexOf(cell));
    } else {
      this.justPressed = cell;
      const plan = this.waitingPlanAt(cell) ?? this.hand.planForTap(cell, byKey);
      if (plan) this.carryOut(plan);
    }
  }

  /** Turn the ship in hand. */
  turn() {
    const { hand } = this;
    if (hand.isOnBoard && !hand.isTurnedInHand) {
      const plan = hand.planToTurn(hand.ship);
      // A ship that was picked up is on its way elsewhere, so it needs no room where it lies.
      if (!hand.pickedUp || !hand.objectionTo(plan)) return this.carryOut(plan);
    }
    clearRefusalOnceRead();
    hand.turnInHand();
    this.draw();
  }

  /**
   * Send the fleet, unless this press is the second half of a double tap. The first half then
   * came too early, and the player has not seen the random ships that arrived in between.
   */
  pressReady() {
    const now = performance.now();
    if (now - this.readyPressedAt < GUARD_TIME) return;
    this.readyPressedAt = now;
    if (this.isFixed || !this.draft.isWhole) return;
    this.hand.letGo();
    this.makeMove({ kind: "ready" });
  }

  /**
   * Move a ship as planned, or say why not.
   * @param {Plan} plan
   */
  carryOut(plan) {
    if (!this.isMovable) return;
    const { draft, hand } = this;
    const cellsBefore = draft.cellsOf(plan.ship);
    const objection = hand.objectionTo(plan);
    if (objection) {
      this.refuse(objection, () => hand.stillObjects(plan, objection, cellsBefore));
      this.draw();
      return;
    }
    hand.noteDone(plan);
    if (plan.cells.join() === cellsBefore.join()) this.draw();
    else this.makeMove({ kind: "put", id: plan.ship.id, cells: plan.cells });
  }

  /**
   * Say why a move was refused, but only for as long as that is true.
   * @param {string} reason
   * @param {() => boolean} isTrue
   */
  refuse(reason, isTrue) {
    showRefusal(reason);
    this.isRefusalTrue = isTrue;
  }

  /**
   * Show a move at once, and send it after those that are pending.
   * @param {Move} move
   */
  makeMove(move) {
    clearRefusalOnceRead();
    this.readyPressedAt = -Infinity;
    this.draft.pending.push(move);
    this.unsent.store();
    const isSendingAlready = this.draft.pending.length > 1;
    if (!isSendingAlready) this.sendPending();
    this.draw();
    if (move.kind === "ready") this.onReady();
  }

  /** Send the pending moves one at a time, until there are none. */
  async sendPending() {
    const { draft, table } = this;
    while (draft.pending.length > 0) {
      const [move] = draft.pending;
      try {
        const view = await table.move("fleet", draft.request());
        draft.grant(view.you.ships);
      } catch (error) {
        if (table.left.aborted) return;
        draft.refuse();
        const ship = draft.ships.find((each) => move.kind === "put" && each.id === move.id);
        if (ship) this.hand.pickUp(ship);
        this.refuse(messageOf(error), () => draft.pending.length === 0); // until the next move
      }
      this.unsent.store();
      this.draw();
    }
  }

  /**
   * Note where the mouse, the keyboard's cursor or a dragged ship is.
   * @param {Place | null} place It is null if that is off the board.
   * @param {"mouse" | "keys" | "drag"} by
   */
  pointAt(place, by) {
    const pointing = place && { place, by };
    if (JSON.stringify(pointing) === JSON.stringify(this.pointing)) return;
    if (!place || nameAt(...place) !== this.justPressed) this.justPressed = "";
    this.pointing = pointing;
    this.drawGhost();
  }

  /** Return the plan that the ghost should show, if there is one. */
  planForGhost() {
    const { hand, pointing } = this;
    if (!this.isMovable) return null;
    if (pointing?.by === "drag") return hand.pickedUp && hand.planToPut(pointing.place, hand.grip);
    if (pointing && !this.justPressed) {
      const plan = hand.planForTap(nameAt(...pointing.place), pointing.by === "keys");
      if (!plan?.pivot || pointing.by === "mouse") return plan;
    }
    // A finger does not hover. So a ship that has no place yet waits on free water.
    return !hand.isOnBoard || hand.isTurnedInHand ? hand.planForFreeWater() : null;
  }

  drawGhost() {
    this.ghost?.picture.remove();
    this.ghost = null;
    const plan = this.planForGhost();
    if (plan) {
      const picture = drawShip(plan.ship);
      picture.classList.add("ghost");
      layPicture(picture, plan.cells);
      this.board.fleet.append(picture);
      this.ghost = { picture, plan };
    }
    const ghostCells = this.ghost?.plan.cells ?? [];
    const shipCells = Object.values(this.draft.shown.cells).flat();
    this.board.highlight("draggable", this.isMovable ? [...shipCells, ...ghostCells] : []);
  }

  draw() {
    if (!this.parts.tools.isConnected) return; // a late answer has come after the battle began
    this.clearUntrueRefusal();
    this.drawBoard();
    this.drawGhost();
    this.drawDock();
    this.drawButtons();
    this.table.frame.showHint(this.hint());
  }

  clearUntrueRefusal() {
    if (!this.isRefusalTrue || this.isRefusalTrue()) return;
    this.isRefusalTrue = null;
    clearRefusal();
  }

  drawBoard() {
    const { board, draft, hand, isMovable } = this;
    const ships = draft.ships.map((ship) => ({ ...ship, cells: draft.cellsOf(ship) }));
    const ruledOut = isMovable ? hand.ruledOutCells() : [];
    /** @param {string} cell */
    const notesOn = (cell) => (ruledOut.includes(cell) ? ["touches a ship"] : []);
    board.show({ ships, marks: {}, clear: [] }, notesOn);
    board.highlight("ruled-out", ruledOut);
    for (const [id, picture] of Object.entries(board.pictures)) {
      picture.classList.toggle("in-hand", id === this.markedShip?.id);
    }
  }

  drawDock() {
    const { draft, hand } = this;
    for (const [ship, button] of this.dock) {
      const isInHand = ship === this.markedShip;
      button.ariaPressed = String(isInHand);
      button.classList.toggle("placed", draft.cellsOf(ship).length > 0);
      button.classList.toggle("down", isInHand && hand.runsDown);
    }
  }

  drawButtons() {
    const { parts, draft, isFixed } = this;
    const { cells, before, awaitsRandom = false } = draft.shown;
    enable(parts.random, !isFixed);
    enable(parts.clear, !isFixed && (awaitsRandom || Object.keys(cells).length > 0));
    enable(parts.undo, !isFixed && before !== null);
    enable(parts.turn, this.markedShip !== null && this.markedShip.size > 1);
    enable(parts.ready, !isFixed && draft.isWhole);
    setText(parts.random, draft.isWhole || awaitsRandom ? "Shuffle" : "Random");
  }

  hint() {
    if (this.isReady) return "";
    if (this.isFixed) return "Sending your fleet…";
    return this.isMovable ? this.hand.hint() : "Placing ships at random…";
  }
}
