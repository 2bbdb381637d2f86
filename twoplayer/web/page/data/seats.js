// This browser's seats. A seat is one side of a match, and whoever has its secret plays it.
// Each seat is stored under its own name, so that two tabs cannot overwrite each other's.
// The server keeps the newest in cookies too, in case the browser deletes the page's storage.

import { isStored, namesStartingWith, recall, remember } from "../basics/storage.js";
import { summaryOf } from "../basics/words.js";
import { call, insist, Refusal } from "./api.js";
import { exchangeCookies, markForgotten } from "./cookies.js";

/** @import { Summary } from "../basics/words.js" */
/** @import { View } from "./types.js" */

/**
 * @typedef {object} Seat
 * @property {string} key The match's id, and the player's number or "both". It is no secret.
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
 * Keep a seat, and return it.
 * @param {{ secret: string, view: View }} ticket
 * @param {string} [invitation]
 */
export function keepSeat({ secret, view }, invitation) {
  const key = `${view.id}-${view.one_device ? "both" : view.player}`;
  const seat = seatWithKey(key) ?? { key, id: view.id, secret, invitation, since: Date.now() };
  remember(`seat.${key}`, JSON.stringify(seat));
  if (!view.one_device) remember("name", view.you.name);
  keepSummary(seat, view);
  markForgotten(seat, false);
  updateCookiesSoon();
  return seat;
}

/**
 * Keep a seat, and go to its game.
 * @param {{ secret: string, view: View }} ticket
 * @param {{ invitation?: string, byLink?: boolean, notes?: string[] }} how
 */
export function takeSeat(ticket, { invitation, byLink, notes } = {}) {
  const seat = keepSeat(ticket, invitation);
  arrivals.set(seat.key, { notes });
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
  const seat = parsed(recall(`seat.${key}`));
  return seat?.secret ? seat : null;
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
  for (const name of namesStartingWith("")) {
    if (name.includes(`.${seat.key}`)) remember(name, null);
  }
  markForgotten(seat, true);
  updateCookiesSoon();
}

/**
 * Keep what the home page says of a game, so that it can say so at once, and offline.
 * @param {Seat} seat
 * @param {View} view
 */
export function keepSummary(seat, view) {
  if (seatWithKey(seat.key)) remember(`summary.${seat.key}`, JSON.stringify(summaryOf(view)));
}

/**
 * Return what was last known of a game, or null.
 * @param {Seat} seat
 * @returns {Summary | null}
 */
export function lastSummary(seat) {
  return parsed(recall(`summary.${seat.key}`));
}

/**
 * Return the value in some stored JSON, or null if there is none or it is damaged.
 * @param {string | null} text
 */
function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * Have the server put the newest seats into cookies, and take back any that only they hold.
 * @param {typeof insist} send
 * @param {AbortSignal} [until]
 */
async function updateCookies(send, until) {
  for (const seat of await exchangeCookies(allSeats(), send, until)) {
    if (!seatWithKey(seat.key)) remember(`seat.${seat.key}`, JSON.stringify(seat));
  }
}

let lastUpdate = Promise.resolve(); // one at a time, so that an old one cannot undo a newer

/** Update the cookies in the background. If that fails, the next update makes up for it. */
function updateCookiesSoon() {
  lastUpdate = lastUpdate.then(() => updateCookies(call)).catch(() => {});
}

addEventListener("online", updateCookiesSoon);

let hasRestored = false;

/**
 * Take back the seats that the browser has deleted, once for each visit.
 * @param {AbortSignal} until
 */
export async function restoreSeats(until) {
  try {
    if (!hasRestored) await updateCookies(insist, until);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error; // the stored seats work without the cookies
  }
  hasRestored = true;
}

/** Return the name that the player gave last time. */
export function lastName() {
  return recall("name") ?? "";
}
