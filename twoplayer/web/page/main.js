// The page's entry point. It chooses a screen by what follows the # of the address.
//
// Each folder below imports only from those listed after it, though a comment may name any
// type. The folders from home/ to review/ are screens, and the rest are what screens share.
//
//   home/      the home page, and the screens that a link opens
//   game/      one game's screen, which shows one of the next three stages at a time
//   placing/   the stage on which a fleet is placed
//   battle/    the battle, and its end
//   review/    the review of an ended game
//   sheets/    the dialogs: the menu, links to share, and the questions before leaving
//   board/     a board, with its cells and its ships
//   data/      requests to the server, the types of its JSON, and this browser's seats
//   basics/    elements, notices, presses, sounds, storage and wording
//   styles/    the style sheets, and their pictures

import { fill, make } from "./basics/dom.js";
import { clearNotices, messageOf } from "./basics/notices.js";
import { settle } from "./basics/presses.js";
import { keepUnstoredInHistory } from "./basics/storage.js";
import { isGone, loadOptions, options } from "./data/api.js";
import { restoreSeats, seatWithKey } from "./data/seats.js";
import { showGame } from "./game/table.js";
import { showHome } from "./home/home.js";
import { openSeatLink, showJoin } from "./home/join.js";
import { closeDialog } from "./sheets/dialogs.js";

/** @type {AbortController | null} Aborting it tells the present screen to stop its work. */
let presentScreen = null;

/**
 * Leave the present screen, and show the one that the address asks for.
 * @param {HTMLElement} main
 */
async function changeScreen(main) {
  if (presentScreen) settle();
  presentScreen?.abort();
  const screen = new AbortController();
  presentScreen = screen;
  const root = make("div");
  if (!options) root.append(...main.childNodes); // which say that the page is loading
  closeDialog();
  keepUnstoredInHistory();
  main.replaceChildren(root);
  main.focus();
  scrollTo(0, 0);
  clearNotices();
  document.title = "Battleship";
  try {
    await Promise.all([loadOptions(screen.signal), restoreSeats(screen.signal)]);
    await showScreen(root, screen.signal);
  } catch (error) {
    if (screen.signal.aborted) return;
    screen.abort();
    showDeadEnd(root, isGone(error) ? "No game here" : "Something went wrong", messageOf(error));
  }
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} left Is aborted when the player leaves the screen.
 */
async function showScreen(root, left) {
  const asked = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if ("join" in asked) return showJoin(root, asked.join, left);
  if ("seat" in asked) return openSeatLink(asked.seat, left);
  if (!("game" in asked)) return showHome(root, left);
  const seat = seatWithKey(asked.game);
  if (seat) return showGame(root, seat, Number(asked.review) || null, left);
  showDeadEnd(
    root,
    "No game here",
    "This browser has no seat in that game. Ask for an invitation.",
  );
}

/**
 * Show why an address leads to no game.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {string} reason
 */
function showDeadEnd(root, title, reason) {
  closeDialog();
  document.title = "Battleship";
  const parts = fill(root, "dead-end");
  parts.title.textContent = title;
  parts.reason.textContent = reason;
  clearNotices();
}

const main = document.querySelector("main"); // too-old.js removes it from an old browser
if (main) {
  addEventListener("hashchange", () => changeScreen(main));
  changeScreen(main);
}
