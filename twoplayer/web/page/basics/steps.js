// Steps within one screen, such as from a review's lessons to one of its shots. Each is an
// entry in the tab's history with the same address, so that the browser's Back undoes it.

import { settle } from "./presses.js";

/**
 * Return what was noted of the present step, or undefined if none has been taken.
 * @returns {any}
 */
export function presentStep() {
  return history.state?.step;
}

/** @param {object} step What to note of it. */
export function takeStep(step) {
  history.pushState({ ...history.state, step }, "");
}

/** Undo the present step, as Back would. A "popstate" event follows. */
export function undoStep() {
  settle(); // a second press would go back once more, and leave the screen
  if (presentStep()) history.back();
}
