// The sheets that show a link and its QR code: an invitation, and the player's own seat.
//
// Other people look at the screen to scan a code. So the fleet is hidden behind these sheets,
// and it stays hidden until its owner closes the sheet, even if the page is reloaded or left.

import { setText } from "../basics/dom.js";
import { recall, remember } from "../basics/storage.js";
import { insist } from "../data/api.js";
import { isKept } from "../data/seats.js";
import { showSheet } from "./dialogs.js";

/** @import { Parts } from "../basics/dom.js" */
/** @import { Table } from "../game/table.js" */
/** @import { SeatLink, View } from "../data/types.js" */

const KEEP_PRIVATE =
  "This link is your seat: whoever has it sees your fleet and plays as you. Keep it private.";

/** @type {Parts | null} */
let invitationParts = null; // while the invitation is on show

/**
 * Put a link into a sheet that was made from the template "sharing".
 * @param {Parts} parts
 * @param {SeatLink} seatLink
 */
export function fillInLink(parts, { link, qr, loopback_only }) {
  parts.qr.src = qr;
  parts.address.value = link;
  parts.address.setSelectionRange(0, 0); // so that its start shows
  parts.loopback.hidden = !loopback_only;
  parts.copy.onclick = () => {
    parts.address.select(); // navigator.clipboard is not offered without TLS
    if (document.execCommand("copy")) parts.copy.textContent = "Copied";
  };
}

/**
 * Show the invitation, until the player closes it.
 * @param {Table} table
 */
export async function showInvitation(table) {
  const { parts, closed } = showSheet("sharing");
  if (table.view.invitation) fillInLink(parts, table.view.invitation);
  invitationParts = parts;
  updateInvitation(table.view);
  await rememberWhileOpen(table, "invitation", closed);
  invitationParts = null;
}

/**
 * If the invitation is on show, let it say whether anyone has joined.
 * @param {View} view
 */
export function updateInvitation({ invitation, enemy }) {
  if (!invitationParts) return;
  const { title, advice, qr, copying, loopback } = invitationParts;
  if (invitation) {
    setText(title, "Invite a friend");
    setText(advice, "Send the link, or show the code. The first to join takes the seat.");
    return;
  }
  setText(title, enemy.joined ? `${enemy.name || "Your friend"} has joined` : "Game called off");
  setText(advice, "Your fleet is hidden. Go back to the game when nobody else is looking.");
  for (const part of [qr, copying, loopback]) part.hidden = true;
}

/**
 * Show the link that opens the player's own seat, until they close it.
 * @param {Table} table
 */
export async function showOwnLink(table) {
  /** @type {SeatLink} */
  const link = await insist("game/link", { secret: table.seat.secret, until: table.left });
  const { parts, closed } = showSheet("sharing");
  if (isKept(table.seat)) {
    parts.title.textContent = "Continue on another device";
    parts.advice.textContent = KEEP_PRIVATE;
  } else {
    const reason = "This browser cannot store your game, so only this link brings it back.";
    parts.title.textContent = "Keep this link";
    parts.advice.textContent = `${reason} ${KEEP_PRIVATE}`;
  }
  fillInLink(parts, link);
  await rememberWhileOpen(table, "own link", closed);
}

/**
 * Keep a note that a sheet is open, until the player has closed it.
 * @param {Table} table
 * @param {"invitation" | "own link"} sheet
 * @param {Promise<unknown>} closed
 */
async function rememberWhileOpen(table, sheet, closed) {
  remember(`sheet.${table.seat.key}`, sheet);
  await closed;
  if (!table.left.aborted) remember(`sheet.${table.seat.key}`, null);
}

/**
 * If one of these sheets was open when the page was reloaded or left, show it again.
 * @param {Table} table
 */
export async function reopenSheet(table) {
  const sheet = recall(`sheet.${table.seat.key}`);
  if (!sheet) return;
  const { stage } = table.frame.parts;
  stage.classList.add("covered"); // the player's own link takes a request to fetch
  await (sheet === "invitation" ? showInvitation(table) : showOwnLink(table));
  stage.classList.remove("covered");
}
