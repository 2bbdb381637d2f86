// The screens that a link opens: an invitation, and a player's own seat on another device.

import { fill, items, nameIn } from "../basics/dom.js";
import { attempt } from "../basics/presses.js";
import { namesStartingWith, recall, remember } from "../basics/storage.js";
import { explainRules } from "../basics/words.js";
import { call, insist, isGone, newKey, options } from "../data/api.js";
import { addressOf, allSeats, keepSeat, lastName, takeSeat } from "../data/seats.js";

/** @import { Offer } from "../data/types.js" */

/**
 * Return the token of a link, without any full stop or bracket that a chat has added to it.
 * @param {string} pasted
 */
function tokenOf(pasted) {
  const token = pasted.replace(/[^\w-]+$/, "");
  return encodeURIComponent(token || "none");
}

/**
 * Take the seat that a link from "Continue on another device" carries.
 * @param {string} pasted
 * @param {AbortSignal} until
 */
export async function openSeatLink(pasted, until) {
  const secret = tokenOf(pasted);
  takeSeat({ secret, view: await insist("game", { secret, until }) }, { byLink: true });
}

/**
 * Show what an invitation is to. Only the button takes the seat, since chat apps open links
 * to preview them. Once an invitation is used, it leads its two players back to their game.
 * @param {HTMLElement} root
 * @param {string} pasted
 * @param {AbortSignal} until
 */
export async function showJoin(root, pasted, until) {
  const invitation = tokenOf(pasted);
  const guestSeat = allSeats().find((seat) => seat.invitation === invitation);
  if (guestSeat) return location.replace(addressOf(guestSeat));
  const hostSeat = allSeats().find((seat) => invitation.startsWith(`${seat.id}.`));

  /** @type {Offer} */
  let offer;
  try {
    offer = await insist("invitation", { secret: invitation, until });
  } catch (error) {
    if (!isGone(error)) throw error;
    // This browser may have used the invitation itself, and never have got the answer.
    if (recall(`join.${invitation}`)) return join(invitation, lastName(), until);
    if (hostSeat) return location.replace(addressOf(hostSeat));
    throw error;
  }

  const parts = fill(root, "hero", "join");
  parts.heading.textContent = `${offer.host || "A friend"} invites you to a game`;
  parts.summary.textContent = `Rules: ${offer.title}`;
  parts.rules.append(...items(explainRules(offer.rules, options.rules)));
  if (offer.from_save) parts.note.append("It goes on from a save, which holds both fleets. ");
  if (hostSeat) parts.note.append("This is your own invitation. If you join, you play both sides.");
  parts.name.value = hostSeat ? "" : lastName();
  parts.name.maxLength = options.name_length;
  parts.form.onsubmit = (event) => {
    event.preventDefault();
    attempt(parts.join, () => join(invitation, nameIn(parts.name), until));
  };
}

/**
 * Take the seat. The request's key is stored first. If the answer is lost, even across a
 * reload, the same key then gets the same seat.
 * @param {string} invitation
 * @param {string} name
 * @param {AbortSignal} until
 */
async function join(invitation, name, until) {
  const key = recall(`join.${invitation}`) ?? newKey();
  remember(`join.${invitation}`, key);
  remember("name", name);
  const ticket = await insist("invitation", { secret: invitation, body: { name }, key, until });
  takeSeat(ticket, { invitation, byLink: true });
  remember(`join.${invitation}`, null);
}

/** Send again each Join whose answer never came, so that its game is listed. */
export async function finishJoins() {
  for (const name of namesStartingWith("join.")) {
    const invitation = name.slice("join.".length);
    const details = { secret: invitation, body: { name: lastName() }, key: recall(name) ?? "" };
    try {
      keepSeat(await call("invitation", details), invitation);
      remember(name, null);
    } catch (error) {
      if (isGone(error)) remember(name, null);
    }
  }
}
