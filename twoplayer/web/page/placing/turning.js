// The ways in which a ship on the board could turn. This file knows of no other ship.

import { cellsAt, placeOf, runsDown, stepsBetween, upTo } from "../board/cells.js";

/**
 * Return every way to turn a ship about one of its cells, with the best way first.
 *
 * The nearer that cell is to the preferred one, the better. About each cell, the ship first
 * swings one way and then the other. Only after that does it slide along its new direction.
 * @param {string[]} cells Where the ship lies now.
 * @param {string} preferredPivot
 * @param {number} boardSize
 * @returns {{ cells: string[], pivot: string }[]}
 */
export function waysToTurn(cells, preferredPivot, boardSize) {
  const { length } = cells;
  const down = !runsDown(cells);
  const pivots = [...cells].sort(
    (one, other) => stepsBetween(one, preferredPivot) - stepsBetween(other, preferredPivot),
  );
  return pivots.flatMap((pivot) => {
    const fromFirstEnd = cells.indexOf(pivot);
    const fromLastEnd = length - 1 - fromFirstEnd;
    const grips = new Set([fromFirstEnd, fromLastEnd, ...upTo(length)]);
    return [...grips].map((grip) => ({
      cells: cellsAt(placeOf(pivot), { length, down, grip }, boardSize),
      pivot,
    }));
  });
}
