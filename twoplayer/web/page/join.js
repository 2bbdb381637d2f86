// The page that an invitation opens. Only its button takes the seat.

import { call, insist, options } from "./api.js";
import { attempt, fill, make } from "./dom.js";
import { addressOf, allSeats, lastName, takeSeat } from "./seats.js";
import { explain } from "./words.js";

/** Show what an invitation is to. Whoever has used it goes back to their game. */
export async function showJoin(root, invitation) {
  const taken = allSeats().find((seat) => seat.invitation === invitation);
  if (taken) {
    location.replace(addressOf(taken));
    return;
  }
  const offer = await insist("invitation", encodeURIComponent(invitation || "none"));
  const isOwn = allSeats().some((seat) => seat.id === offer.id);
  const parts = fill(root, "join");
  parts.heading.textContent = `${offer.host || "A friend"} invites you to a game`;
  parts.rules.append(...explain(offer.rules).map((text) => make("li", {}, text)));
  if (offer.from_save) parts.note.append("It goes on from a save, which holds both fleets. ");
  if (isOwn) parts.note.append("This is your own invitation: join, and you play both sides.");
  Object.assign(parts.name, { value: isOwn ? "" : lastName(), maxLength: options.name_length });
  parts.form.onsubmit = (event) => {
    event.preventDefault();
    attempt(parts.join, async () => {
      takeSeat(await call("invitation", invitation, { name: parts.name.value }), invitation);
    });
  };
}
