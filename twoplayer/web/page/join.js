// The page that an invitation opens. Only its button takes the seat.

import { call, insist, options } from "./api.js";
import { attempt, fill, make, nameIn } from "./dom.js";
import { addressOf, allSeats, lastName, takeSeat } from "./seats.js";
import { explain } from "./words.js";

/** Show what an invitation is to. Once it is used, its players go back to their game. */
export async function showJoin(root, pasted) {
  const invitation = pasted.replace(/[^\w-]+$/, ""); // a chat may add a full stop
  const taken = allSeats().find((seat) => seat.invitation === invitation);
  if (taken) {
    location.replace(addressOf(taken));
    return;
  }
  const ownSeat = allSeats().find((seat) => invitation.startsWith(`${seat.id}.`));
  const offer = await insist("invitation", encodeURIComponent(invitation || "none")).catch(
    (error) => {
      if (!ownSeat) throw error;
      location.replace(addressOf(ownSeat));
    },
  );
  if (!offer) return;
  const parts = fill(root, "join");
  parts.heading.textContent = `${offer.host || "A friend"} invites you to a game`;
  parts.rules.append(...explain(offer.rules).map((text) => make("li", {}, text)));
  if (offer.from_save) parts.note.append("It goes on from a save, which holds both fleets. ");
  if (ownSeat) parts.note.append("This is your own invitation: join, and you play both sides.");
  Object.assign(parts.name, { value: ownSeat ? "" : lastName(), maxLength: options.name_length });
  parts.form.onsubmit = (event) => {
    event.preventDefault();
    attempt(parts.join, async () => {
      takeSeat(await call("invitation", invitation, { name: nameIn(parts.name) }), invitation);
    });
  };
}
