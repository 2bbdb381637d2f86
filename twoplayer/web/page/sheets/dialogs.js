// The page's one dialog. What it shows is called a sheet, and is filled from a template.
// Showing a sheet closes the one before it.

import { fill, find, items, make } from "../basics/dom.js";
import { settle } from "../basics/presses.js";

const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
/** @type {{ topic: string, resolve: (answer: string | null) => void } | null} */
let openSheet = null;

/**
 * Close the dialog, if it is open.
 * @param {string | null} answer What the sheet's `closed` promise resolves to.
 */
export function closeDialog(answer = null) {
  if (!openSheet) return;
  openSheet.resolve(answer);
  openSheet = null;
  dialog.close();
  dialog.replaceChildren();
  settle();
}

/**
 * Close the dialog if it is about this topic.
 * @param {string} topic
 * @param {string | null} answer
 */
export function closeDialogAbout(topic, answer = null) {
  if (openSheet?.topic === topic) closeDialog(answer);
}

// The browser itself closes the dialog on Escape, and on a phone's back gesture.
dialog.onclose = () => {
  if (!dialog.open) closeDialog();
};

/**
 * Show a sheet. Return its parts, and a promise of the answer with which it is closed.
 * @param {string} templateId
 */
export function showSheet(templateId, topic = templateId) {
  closeDialog();
  const parts = fill(dialog, templateId);
  dialog.dataset.sheet = templateId;
  parts.close.onclick = () => closeDialog();
  /** @type {Promise<string | null>} */
  const closed = new Promise((resolve) => {
    openSheet = { topic, resolve };
  });
  dialog.showModal();
  parts.close.focus({ preventScroll: true });
  settle();
  return { parts, closed };
}

/**
 * Make a button that closes the dialog with an answer.
 * @param {string} answer
 * @param {string} label
 */
export function answerButton(answer, label) {
  const onclick = () => closeDialog(answer);
  return make("button", { type: "button", className: "danger", onclick }, label);
}

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} outcome What will happen if the player goes ahead.
 * @property {string} [subject] Which game it is about, if that is not plain.
 * @property {string} decline The label of the button that changes nothing.
 * @property {Record<string, string>} answers The label of each other button, by its answer.
 */

/**
 * Ask a question. Resolve to the answer, or to null if the player declines.
 * @param {string} topic
 * @param {Question} question
 */
export function ask(topic, { title, outcome, subject = "", decline, answers }) {
  const { parts, closed } = showSheet("asking", topic);
  parts.title.textContent = title;
  parts.subject.textContent = subject;
  parts.outcome.textContent = outcome;
  parts.close.textContent = decline;
  for (const [answer, label] of Object.entries(answers)) {
    parts.answers.append(answerButton(answer, label));
  }
  return closed;
}

/**
 * Show some paragraphs, until the player closes them.
 * @param {string} title
 * @param {string[]} notes
 * @param {string} [topic]
 */
export function showNotes(title, notes, topic) {
  const { parts, closed } = showSheet("notes", topic);
  parts.title.textContent = title;
  parts.notes.append(...items(notes));
  return closed;
}
