// This browser's seats. Each has a key of its own, so two tabs cannot lose one.

const PREFIX = "battleship.seat.";
const NAME = "battleship.name";

/** Keep a new seat, and go to its game. */
export function takeSeat({ secret, view }, invitation = null) {
  const key = `${view.id}-${view.player}`;
  const seat = { key, id: view.id, secret, invitation, since: Date.now() };
  localStorage.setItem(PREFIX + key, JSON.stringify(seat));
  localStorage.setItem(NAME, view.you.name);
  if (invitation) location.replace(addressOf(seat));
  else location.assign(addressOf(seat));
}

/** Return the address of a seat's game. It holds no secret. */
export function addressOf(seat) {
  return `#game=${seat.key}`;
}

/** Return all the seats, newest first. */
export function allSeats() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => JSON.parse(localStorage.getItem(key)))
    .sort((one, other) => other.since - one.since);
}

/** Forget a seat for good. */
export function forgetSeat(seat) {
  localStorage.removeItem(PREFIX + seat.key);
}

/** Return the name that was given last. */
export function lastName() {
  return localStorage.getItem(NAME) ?? "";
}
