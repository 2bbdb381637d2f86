// Messages about what has gone wrong. One shows at a time. In a game it appears in the
// status box, where it covers nothing. On other screens it floats at the bottom.

import { find, setText } from "./dom.js";

const READING_TIME = 2500; // milliseconds

const notices = { outage: "", refusal: "", trouble: "" };
let isBeingRead = false; // the refusal has been on show for less than READING_TIME
let isOutdated = false; // the player has done something else since the refusal
let readingTimer = 0;

/** Show the most pressing notice, or none. A new refusal comes before all else. */
function draw() {
  const newRefusal = isBeingRead ? notices.refusal : "";
  const text = newRefusal || notices.outage || notices.refusal || notices.trouble;
  const inGame = document.getElementById("notice");
  if (inGame) setText(inGame, text);
  setText(find("#problem"), inGame ? "" : text);
}

/**
 * Say why the server cannot be used just now. With null, take that notice away.
 * @param {Error | null} outage
 */
export function showOutage(outage) {
  notices.outage = outage ? `${outage.message} Your game is safe. Trying again…` : "";
  draw();
}

/**
 * Say why the player's last action was refused.
 * @param {string} reason
 */
export function showRefusal(reason) {
  notices.refusal = reason;
  isBeingRead = true;
  isOutdated = false;
  clearTimeout(readingTimer);
  readingTimer = setTimeout(() => {
    isBeingRead = false;
    if (isOutdated) notices.refusal = "";
    draw();
  }, READING_TIME);
  draw();
}

/** Take any refusal away at once. */
export function clearRefusal() {
  notices.refusal = "";
  draw();
}

/** Take any refusal away, but not before the player has had time to read it. */
export function clearRefusalOnceRead() {
  isOutdated = true;
  if (!isBeingRead) clearRefusal();
}

/**
 * Say what keeps the computer from making its move, if anything does.
 * @param {string | null} trouble
 */
export function showTrouble(trouble) {
  notices.trouble = trouble ?? "";
  draw();
}

/** Start a screen with no notice. */
export function clearNotices() {
  Object.assign(notices, { outage: "", refusal: "", trouble: "" });
  draw();
}

/**
 * Return the message of something that was thrown.
 * @param {unknown} error
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
