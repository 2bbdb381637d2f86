// A cell has a name, such as "B7", and a place, which is [column, row] from the top left.

/** @typedef {[column: number, row: number]} Place */

const ROW_LETTERS = "ABCDEFGHIJ";

/**
 * Return the nearest number from 0 to `most`.
 * @param {number} number
 * @param {number} most
 */
export function clamp(number, most) {
  return Math.max(0, Math.min(most, number));
}

/**
 * Return the numbers from 0 to `count` - 1.
 * @param {number} count
 */
export function upTo(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/** @param {number} row */
export function letterOf(row) {
  return ROW_LETTERS[row];
}

/**
 * @param {number} column
 * @param {number} row
 */
export function nameAt(column, row) {
  return `${letterOf(row)}${column}`;
}

/**
 * @param {string} name
 * @returns {Place}
 */
export function placeOf(name) {
  return [Number(name[1]), ROW_LETTERS.indexOf(name[0])];
}

/**
 * Return the names of all the cells of a board, in reading order.
 * @param {number} boardSize
 */
export function allCells(boardSize) {
  return upTo(boardSize).flatMap((row) => upTo(boardSize).map((column) => nameAt(column, row)));
}

/**
 * Return how many steps it takes from one cell to another. A step may be diagonal.
 * @param {string} one
 * @param {string} other
 */
export function stepsBetween(one, other) {
  const [column, row] = placeOf(one);
  const [otherColumn, otherRow] = placeOf(other);
  return Math.max(Math.abs(column - otherColumn), Math.abs(row - otherRow));
}

/**
 * Tell whether a ship on these cells runs down the board, and not across it.
 * @param {string[]} cells
 */
export function runsDown(cells) {
  return cells.length > 1 && cells[0][0] !== cells[1][0];
}

/**
 * Return the cells of a ship that is put at a place. `grip` says which of its cells goes
 * there, where 0 is the top left one. A ship that would stick out slides back onto the board.
 * @param {Place} place
 * @param {{ length: number, down: boolean, grip: number }} shape
 * @param {number} boardSize
 */
export function cellsAt([column, row], { length, down, grip }, boardSize) {
  if (down) {
    const top = clamp(row - grip, boardSize - length);
    return upTo(length).map((step) => nameAt(clamp(column, boardSize - 1), top + step));
  }
  const left = clamp(column - grip, boardSize - length);
  return upTo(length).map((step) => nameAt(left + step, clamp(row, boardSize - 1)));
}
