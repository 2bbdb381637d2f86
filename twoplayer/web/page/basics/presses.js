// Guards against presses that the player did not mean, such as the second half of a double
// tap. They are for what cannot be undone. What can be taken back counts every time.

import { clearRefusal, messageOf, showRefusal } from "./notices.js";

export const GUARD_TIME = 500; // milliseconds, within which a second press is an accident
const QUIET_TIME = 800; // milliseconds with no press, which end a run of presses

let settlingTimer = 0;

/** Ignore all presses for a moment, because something new has appeared under the finger. */
export function settle() {
  document.body.classList.add("settling"); // theme.css then lets no pointer through
  clearTimeout(settlingTimer);
  settlingTimer = setTimeout(() => document.body.classList.remove("settling"), GUARD_TIME);
}

/** Wait until nothing has been pressed for a moment, so that a run of taps has ended. */
export function handsOff() {
  return new Promise((resolve) => {
    const watching = new AbortController();
    let timer = 0;
    function startAgain() {
      clearTimeout(timer);
      timer = setTimeout(() => resolve(watching.abort()), QUIET_TIME);
    }
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, startAgain, { capture: true, signal: watching.signal });
    }
    startAgain();
  });
}

/**
 * Ignore Enter and Space while the page settles, and while they are held down.
 * @param {KeyboardEvent} event
 */
function guardKeys(event) {
  if (event.key !== "Enter" && event.key !== " ") return;
  const isInText = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (event.key === " " && isInText) return;
  if (event.repeat || document.body.classList.contains("settling")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

addEventListener("keydown", guardKeys, { capture: true });

/** @type {{ target: unknown, time: number }} */
let lastPress = { target: null, time: 0 };

/**
 * Note a press, and tell whether it is the second half of a double one.
 * @param {HTMLElement | string} target A button, or the name of a cell.
 */
export function isDoublePress(target) {
  const now = performance.now();
  if (lastPress.target === target && now - lastPress.time < GUARD_TIME) return true;
  lastPress = { target, time: now };
  return false;
}

/**
 * Do a button's work, unless it is being done already. Show any error as a refusal.
 * @param {HTMLElement} button
 * @param {() => unknown} work
 */
export async function attempt(button, work) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  clearRefusal();
  try {
    await work();
  } catch (error) {
    const hasLeftTheScreen = error instanceof DOMException && error.name === "AbortError";
    if (!hasLeftTheScreen) showRefusal(messageOf(error));
  } finally {
    button.ariaBusy = "false";
  }
}

/**
 * Give a button work that takes a while, such as a request or a dialog.
 * @param {HTMLElement} button
 * @param {() => unknown} work
 */
export function onPress(button, work) {
  button.onclick = () => attempt(button, work);
}

/**
 * Give a button work that is done at once, each time that it is pressed while enabled.
 * @param {HTMLElement} button
 * @param {() => void} work
 */
export function onEveryPress(button, work) {
  button.onclick = () => {
    if (button.ariaDisabled !== "true") work();
  };
}

/**
 * Enable or disable a button of `onEveryPress`. The `disabled` attribute is not used,
 * because a button that has it loses the keyboard's focus.
 * @param {HTMLElement} button
 * @param {boolean} isEnabled
 */
export function enable(button, isEnabled) {
  button.ariaDisabled = String(!isEnabled);
}
