// "See my fleet", for two people on one device: a curtain, and then the player's own ships.
//
// The ships are in the document only while they are on show. Any press takes them away, and
// so do a reload, Back and a hidden tab.

import { presentStep, takeStep, undoStep } from "../basics/steps.js";
import { curtainOf, whose } from "../basics/words.js";
import { Board } from "../board/board.js";
import { closeDialogAbout, showSheet } from "./dialogs.js";

/** @import { Table } from "../game/table.js" */

export const OWN_FLEET = "own-fleet"; // the topic of both sheets

/**
 * Show the fleet of the player whose turn it is, once they say that nobody else is looking.
 * @param {Table} table
 */
export async function showOwnFleet(table) {
  const { view } = table;
  if (!view.covered || view !== table.newest) return; // the turn is about to change
  const curtain = showSheet("fleet-curtain", OWN_FLEET);
  curtain.parts.title.textContent = curtainOf(view).title;
  curtain.parts.advice.textContent = curtainOf(view).advice;
  curtain.parts.show.onclick = () => closeDialogAbout(OWN_FLEET, "show");
  if ((await curtain.closed) !== "show") return;

  const { parts, closed } = showSheet(OWN_FLEET);
  const title = `${whose(view, "you")} fleet`;
  parts.title.textContent = title;
  new Board(parts.board, title, view.size).show(view.covered);

  const watching = new AbortController();
  takeStep({ ownFleet: true });
  for (const type of ["click", "keydown", "popstate", "visibilitychange", "pagehide"]) {
    addEventListener(type, cover, { capture: true, signal: watching.signal });
  }
  await closed;
  watching.abort();
  if (presentStep()) undoStep();
}

/**
 * Take the fleet away, and keep the event from doing anything else.
 * @param {Event} event
 */
function cover(event) {
  if (event instanceof UIEvent) {
    // A double tap on the curtain's button must not cover the fleet again at once.
    if (document.body.classList.contains("settling") && event.type === "click") return;
    event.preventDefault();
    event.stopPropagation();
  }
  closeDialogAbout(OWN_FLEET);
}
