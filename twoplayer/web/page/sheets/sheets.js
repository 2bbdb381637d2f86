// A game's other dialogs: the menu, the download, and what is said on taking a seat.

import { items, make } from "../basics/dom.js";
import { onPress } from "../basics/presses.js";
import { hasSound, setSound } from "../basics/sounds.js";
import { earlierGameOf, explainRules, notesOnSave } from "../basics/words.js";
import { insist, options } from "../data/api.js";
import { addressOf, arrivals, isKept } from "../data/seats.js";
import { closeDialog, showNotes, showSheet } from "./dialogs.js";
import { reopenSheet, showInvitation, showOwnLink } from "./sharing.js";

/** @import { Table } from "../game/table.js" */
/** @import { EarlierGame } from "../data/types.js" */

/**
 * Show the sheets that a game's screen opens with. Most are only for a seat just taken.
 * @param {Table} table
 */
export async function greet(table) {
  const arrival = arrivals.get(table.seat.key);
  arrivals.delete(table.seat.key);
  if (!arrival) return reopenSheet(table);
  if (arrival.notes) await showNotes("Your save is open", notesOnSave(table.view, arrival.notes));
  if (!isKept(table.seat) && !table.left.aborted) await showOwnLink(table);
  if (table.view.invitation && !table.left.aborted) await showInvitation(table);
}

/**
 * Download one of the match's games as game.txt, and say how to load it.
 * @param {Table} table
 * @param {number} number
 */
export async function download(table, number) {
  const details = { secret: table.seat.secret, until: table.left, asText: true };
  const save = new Blob([await insist(`game/save?number=${number}`, details)]);
  make("a", { href: URL.createObjectURL(save), download: "game.txt" }).click();
  showNotes("To open it at a terminal", [
    "Put game.txt in a folder, run battleship-play there, and choose L.",
  ]);
}

/**
 * Show the menu: sounds, the way to another device, the rules, the key and earlier games.
 * @param {Table} table
 */
export async function showMenu(table) {
  const { parts } = showSheet("menu");
  const { view, seat, left } = table;
  parts.sound.checked = hasSound();
  parts.sound.onchange = () => setSound(parts.sound.checked);
  parts.elsewhere.hidden = view.one_device;
  onPress(parts.elsewhere, () => showOwnLink(table));
  parts.summary.textContent = `Rules: ${view.title}`;
  parts.rules.append(...items(explainRules(view.rules, options.rules)));

  // The key lists only the marks that this game can have.
  parts.namedHit.hidden = view.rules.includes("unnamed-hits");
  parts.unnamedHit.hidden = !parts.namedHit.hidden;
  parts.staleMiss.hidden = !view.rules.includes("moving");
  parts.yellowBow.hidden = !view.rules.includes("moving");
  parts.clearCell.hidden = !view.ships_apart;

  if (view.number === 1) return;
  /** @type {EarlierGame[]} */
  const earlier = await insist("game/earlier", { secret: seat.secret, until: left });
  for (const game of earlier) {
    const href = addressOf(seat, game.number);
    const link = make("a", { href, className: "button" }, earlierGameOf(view, game));
    link.onclick = () => closeDialog();
    parts.earlier.append(link);
  }
}
