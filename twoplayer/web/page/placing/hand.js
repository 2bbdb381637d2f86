// The ship in hand, which is the one that Turn and the next tap act on.
//
// It is the ship that the player has picked up, if there is one. Otherwise it is the next
// ship to be placed, or, once all are placed, the ship that was moved last. The player can let
// go of that one too, and then the hand is empty.
//
// The server judges every move. But overlapping and touching are also checked here, so that
// the player hears of a refusal at once, before their next tap.

import { allCells, cellsAt, placeOf, runsDown, stepsBetween } from "../board/cells.js";
import { waysToTurn } from "./turning.js";

/** @import { Place } from "../board/cells.js" */
/** @import { Draft } from "./draft.js" */
/** @import { ShipView } from "../data/types.js" */

/**
 * Where the player wants a ship to be.
 * @typedef {object} Plan
 * @property {ShipView} ship
 * @property {string[]} cells
 * @property {string} [pivot] If the plan is to turn the ship, the cell that it turns about.
 * @property {string[]} [turnedFrom] If the plan is to turn the ship, where it lay before.
 */

export class Hand {
  /**
   * @param {Draft} draft
   * @param {number} boardSize
   * @param {boolean} shipsApart Whether ships may not touch.
   */
  constructor(draft, boardSize, shipsApart) {
    this.draft = draft;
    this.boardSize = boardSize;
    this.shipsApart = shipsApart;
    /** @type {ShipView | null} */
    this.pickedUp = null;
    this.grip = 0; // which of its cells a drag or the keys hold the ship by, counted from 0
    this.isTurnedInHand = false; // it had no room to turn, so it will turn when it is put down
    this.newShipsRunDown = false;
    this.wantsNoShip = false; // the player has let go on purpose, and has moved no ship since
    /** @type {Plan | null} The plan that was carried out last. */
    this.lastPlan = null;
  }

  get ship() {
    return this.pickedUp ?? this.draft.unplaced[0] ?? this.lastPlan?.ship ?? this.draft.ships[0];
  }

  /** Whether no ship is in hand. That can only be so when every ship has been placed. */
  get isEmpty() {
    return this.wantsNoShip && this.draft.unplaced.length === 0;
  }

  get isOnBoard() {
    return this.draft.cellsOf(this.ship).length > 0;
  }

  /** Whether the ship in hand will run down the board when it is put somewhere. */
  get runsDown() {
    if (!this.isOnBoard) return this.newShipsRunDown;
    const runsDownNow = runsDown(this.draft.cellsOf(this.ship));
    return this.isTurnedInHand ? !runsDownNow : runsDownNow;
  }

  /**
   * Pick a ship up. It stays in hand until it has been put somewhere.
   * @param {ShipView} ship
   */
  pickUp(ship, grip = 0) {
    if (ship !== this.pickedUp) this.isTurnedInHand = false;
    this.pickedUp = ship;
    this.grip = grip;
    this.wantsNoShip = false;
  }

  letGo() {
    this.pickedUp = null;
    this.grip = 0;
    this.isTurnedInHand = false;
  }

  /** Let go, and take no other ship in hand unless one has yet to be placed. */
  empty() {
    this.letGo();
    this.wantsNoShip = this.draft.unplaced.length === 0;
  }

  /** Change the direction in which the ship will be put down, without moving it now. */
  turnInHand() {
    if (this.isOnBoard) this.isTurnedInHand = !this.isTurnedInHand;
    else this.newShipsRunDown = !this.newShipsRunDown;
  }

  /**
   * Note that a plan has been carried out. A ship that was only turned stays picked up.
   * @param {Plan} plan
   */
  noteDone(plan) {
    this.lastPlan = plan;
    this.wantsNoShip = false;
    if (!plan.pivot) this.letGo();
  }

  /**
   * Plan to put the ship in hand at a place.
   * @param {Place} place
   * @param {number} grip Which of the ship's cells goes there. By default its top left end does.
   * @returns {Plan}
   */
  planToPut(place, grip = 0) {
    const shape = { length: this.ship.size, down: this.runsDown, grip };
    return { ship: this.ship, cells: cellsAt(place, shape, this.boardSize) };
  }

  /**
   * Plan to turn a ship that is on the board, in the best way that leaves room. If no way does,
   * the plan is one that `objectionTo` refuses.
   * @param {ShipView} ship
   * @param {string} [tappedCell] The cell to try turning about first. By default it is the one held.
   * @returns {Plan}
   */
  planToTurn(ship, tappedCell) {
    const cells = this.draft.cellsOf(ship);
    const ways = waysToTurn(cells, tappedCell ?? cells[this.grip], this.boardSize);

    // A ship may slide or swing round as it turns. So a second turn about the same cell first
    // tries to go back, and two turns leave the ship where it began.
    const last = this.lastPlan;
    if (last?.pivot && last.turnedFrom && last.cells.join() === cells.join()) {
      const isSamePivot = !tappedCell || tappedCell === last.pivot;
      if (isSamePivot) ways.unshift({ cells: last.turnedFrom, pivot: last.pivot });
    }
    const plans = ways.map((way) => ({ ...way, ship, turnedFrom: cells }));
    return plans.find((plan) => !this.objectionTo(plan)) ?? plans[0];
  }

  /**
   * Plan what a tap on a cell does, if anything. It puts the ship in hand there. But if no ship
   * has been picked up, a tap on a ship turns that ship.
   * @param {string} cell
   * @param {boolean} byKey Only the keys go on holding a ship by the cell where they took it.
   */
  planForTap(cell, byKey = false) {
    const tapped = this.draft.shipAt(cell);
    if (tapped && !this.pickedUp) return this.planToTurn(tapped, cell);
    if (this.isEmpty) return null;
    return this.planToPut(placeOf(cell), byKey ? this.grip : 0);
  }

  /** Return a plan that puts the ship in hand on free water near the middle, if there is any. */
  planForFreeWater() {
    const middle = (this.boardSize - 1) / 2;
    /** @param {Plan} plan */
    const distance = ({ cells }) => {
      const [column, row] = placeOf(cells[Math.floor(cells.length / 2)]);
      return Math.hypot(column - middle, row - middle);
    };
    const plans = allCells(this.boardSize).map((cell) => this.planToPut(placeOf(cell)));
    plans.sort((one, other) => distance(one) - distance(other));
    return plans.find((plan) => {
      const isOverAShip = plan.cells.some((cell) => this.draft.shipAt(cell));
      return !isOverAShip && !this.objectionTo(plan);
    });
  }

  /**
   * Return why a plan cannot be carried out, or null if it can.
   * @param {Plan} plan
   */
  objectionTo({ ship, cells, pivot }) {
    const noRoomToTurn = `There is no room to turn the ${ship.kind}.`;
    const [overlapped] = this.othersWithin(0, ship, cells);
    if (overlapped) {
      if (pivot) return noRoomToTurn;
      const article = overlapped.kind === ship.kind ? "another" : "the";
      return `The ${ship.kind} would overlap ${article} ${overlapped.kind}.`;
    }
    if (this.shipsApart && this.othersWithin(1, ship, cells).length > 0) {
      if (pivot) return `${noRoomToTurn} Ships may not touch.`;
      return "Ships may not touch, even at a corner.";
    }
    return null;
  }

  /**
   * Tell whether the objection to a plan still holds, and is still about what the player is doing.
   * @param {Plan} plan
   * @param {string} objection
   * @param {string[]} cellsThen Where the ship lay when the plan was refused.
   */
  stillObjects(plan, objection, cellsThen) {
    const { ship, cells, pivot } = plan;
    if (this.draft.cellsOf(ship).join() !== cellsThen.join()) return false;
    if (pivot) return !this.isTurnedInHand && this.objectionTo(this.planToTurn(ship)) !== null;
    const isInHand = ship === this.ship && !this.isEmpty;
    const hasTurned = ship.size > 1 && runsDown(cells) !== this.runsDown;
    return isInHand && !hasTurned && this.objectionTo(plan) === objection;
  }

  /** Return the cells of water that the ship in hand cannot use, since ships may not touch. */
  ruledOutCells() {
    if (!this.shipsApart || this.isEmpty) return [];
    const { ship } = this;
    const water = allCells(this.boardSize).filter((cell) => !this.draft.shipAt(cell));
    return water.filter((cell) => this.othersWithin(1, ship, [cell]).length > 0);
  }

  /**
   * Return the ships, other than one, that are within so many steps of some cells.
   * @param {number} steps With 0 they overlap the cells, and with 1 they may only touch them.
   * @param {ShipView} ship
   * @param {string[]} cells
   */
  othersWithin(steps, ship, cells) {
    /** @param {string} theirs */
    const isNear = (theirs) => cells.some((ours) => stepsBetween(ours, theirs) <= steps);
    const others = this.draft.ships.filter((other) => other !== ship);
    return others.filter((other) => this.draft.cellsOf(other).some(isNear));
  }

  /** Return what the next tap will do, in words. */
  hint() {
    if (this.isEmpty) return "Tap a ship to turn it, or drag it to move it.";
    const { kind, size } = this.ship;
    const verb = this.isOnBoard ? "move" : "put";
    let direction = "";
    if (size > 1 && (this.isTurnedInHand || !this.isOnBoard)) {
      direction = this.runsDown ? ", going down" : ", going across";
    }
    const hint = `Tap a cell to ${verb} the ${kind} there${direction}.`;
    const isBoardEmpty = this.draft.unplaced.length === this.draft.ships.length;
    return this.pickedUp || isBoardEmpty ? hint : `${hint} Tap a ship to turn it.`;
  }
}
