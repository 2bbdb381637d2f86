// The cookies in which the server keeps this browser's seats. The page cannot read them.
// It can only exchange its seats with the one route that the browser sends them to.

/** @import { insist } from "./api.js" */
/** @import { Seat } from "./seats.js" */
/** @import { KeptSeats } from "./types.js" */

const ROUTE = "kept-seats";
const MOST_SEATS = 20;
const YEAR = 365 * 24 * 60 * 60; // seconds

/**
 * Have the server put some seats into cookies. Return the seats that only the cookies hold.
 * @param {Seat[]} stored The newest is first.
 * @param {typeof insist} send
 * @param {AbortSignal} [until]
 * @returns {Promise<Seat[]>}
 */
export async function exchangeCookies(stored, send, until) {
  const newest = stored.slice(0, MOST_SEATS);
  const seats = newest.map(({ key, secret, since }) => ({ key, secret, since }));
  /** @type {KeptSeats} */
  const lost = await send(ROUTE, { body: { seats }, until });
  return lost.seats.map((seat) => ({ ...seat, id: seat.secret.split(".")[0] }));
}

/**
 * Write or delete the cookie that tells the server not to hand a seat back.
 * @param {Seat} seat
 * @param {boolean} isForgotten
 */
export function markForgotten(seat, isForgotten) {
  const path = new URL(`api/${ROUTE}`, location.href).pathname;
  const lifetime = isForgotten ? YEAR : 0;
  // biome-ignore lint/suspicious/noDocumentCookie: its replacement is not offered without TLS
  document.cookie = `forgotten.${seat.key}=1; Path=${path}; Max-Age=${lifetime}; SameSite=Strict`;
}
