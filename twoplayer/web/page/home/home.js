// The home page: this browser's games, a new game, and opening a save.

import { fill } from "../basics/dom.js";
import { messageOf } from "../basics/notices.js";
import { attempt } from "../basics/presses.js";
import { insist, newKey, options } from "../data/api.js";
import { takeSeat } from "../data/seats.js";
import { finishJoins } from "./join.js";
import { keepList } from "./list.js";
import { NewGameForm } from "./new-game.js";

/** @import { Parts } from "../basics/dom.js" */
/** @import { Ticket } from "../data/types.js" */

/**
 * Show the home page, until the player has left it.
 * @param {HTMLElement} root
 * @param {AbortSignal} left
 */
export async function showHome(root, left) {
  await finishJoins();
  if (left.aborted) return;
  const parts = fill(root, "hero", "home");
  const form = new NewGameForm(parts);
  parts.form.onsubmit = (event) => {
    event.preventDefault();
    attempt(parts.start, async () => {
      const body = form.read();
      takeSeat(await insist("games", { body, key: newKey(), until: left }));
    });
  };
  parts.file.onchange = () => attempt(parts.open, () => openSave(parts, form, left));
  await keepList(parts, left);
}

/**
 * Start a game from the chosen file, or say what is wrong with the file.
 * @param {Parts} parts
 * @param {NewGameForm} form
 * @param {AbortSignal} until
 */
async function openSave(parts, form, until) {
  const file = parts.file.files?.[0];
  if (!file) return;
  const player = parts.player.value;
  const query = new URLSearchParams(
    player === "both" ? form.bothNames() : { name: form.bothNames().name, player },
  );
  parts.fault.textContent = "";
  try {
    if (file.size > options.save_bytes) {
      throw new Error(`the file is over ${options.save_bytes.toLocaleString("en")} bytes`);
    }
    const body = new Blob([await file.arrayBuffer()]);
    /** @type {Ticket} */
    const ticket = await insist(`saves?${query}`, { body, key: newKey(), until });
    takeSeat(ticket, { notes: ticket.notes.map((note) => withFileName(note, file)) });
  } catch (error) {
    const reason = withFileName(messageOf(error), file);
    parts.fault.textContent = `That did not open as a saved game. ${reason}`;
    parts.fault.scrollIntoView({ block: "nearest" });
  }
  parts.file.value = ""; // so that the same file can be chosen again
}

/**
 * Start a message with a file's name. The server calls every file "save", as in "save:2: ...".
 * @param {string} message
 * @param {File} file
 */
function withFileName(message, file) {
  if (message.startsWith("save:")) return file.name + message.slice("save".length);
  return `${file.name}: ${message}`;
}
