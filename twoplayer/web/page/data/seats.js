// This browser's seats. A seat is one side of a match, and whoever has its secret plays it.
// Each seat is stored under its own name, so that two tabs cannot overwrite each other's.

import { isStored, namesStartingWith, recall, remember } from "../basics/storage.js";

/** @import { View } from "./types.js" */

/**
 * @typedef {object} Seat
 * @property {string} key The match's id and the player's number. It is no secret.
 * @property {string} id The match's id.
 * @property {string} secret
 * @property {string} [invitation] The token by which a guest took the seat.
 * @property {number} since When it was taken, in milliseconds since 1970.
 */

/**
 * The seats that have just been taken, by key, with any notes on the save that they came from.
 * @type {Map<string, { notes?: string[] }>}
 */
export const arrivals = new Map();

/**
 * Keep a seat, and go to its game.
 * @param {{ secret: string, view: View }} ticket
 * @param {{ invitation?: string, byLink?: boolean, notes?: string[] }} how
 */
export function takeSeat({ secret, view }, { invitation, byLink, notes } = {}) {
  const key = `${view.id}-${view.player}`;
  const seat = seatWithKey(key) ?? { key, id: view.id, secret, invitation, since: Date.now() };
  remember(`seat.${key}`, JSON.stringify(seat));
  remember("name", view.you.name);
  arrivals.set(key, { notes });
  // A link holds a secret, so it is taken out of the browser's history.
  if (byLink) location.replace(addressOf(seat));
  else location.assign(addressOf(seat));
}

/**
 * Return the address of a seat's game, or of the review of one game. It holds no secret.
 * @param {Seat} seat
 * @param {number} [reviewed]
 */
export function addressOf(seat, reviewed) {
  return reviewed ? `#game=${seat.key}&review=${reviewed}` : `#game=${seat.key}`;
}

/**
 * Return a seat, or null if it is not stored here or is damaged.
 * @param {string} key
 * @returns {Seat | null}
 */
export function seatWithKey(key) {
  try {
    const seat = JSON.parse(recall(`seat.${key}`) ?? "null");
    return seat?.secret ? seat : null;
  } catch {
    return null;
  }
}

/** Return all the seats, newest first. */
export function allSeats() {
  const keys = namesStartingWith("seat.").map((name) => name.slice("seat.".length));
  const seats = keys.map(seatWithKey).filter((seat) => seat !== null);
  return seats.sort((one, other) => other.since - one.since);
}

/**
 * Tell whether a seat will still be here after this tab has been closed.
 * @param {Seat} seat
 */
export function isKept(seat) {
  return isStored(`seat.${seat.key}`);
}

/**
 * Forget a seat on this device, and all that was stored for it.
 * @param {Seat} seat
 */
export function forgetSeat(seat) {
  for (const name of ["seat", "aim", "sheet"]) remember(`${name}.${seat.key}`, null);
}

/** Return the name that the player gave last time. */
export function lastName() {
  return recall("name") ?? "";
}
