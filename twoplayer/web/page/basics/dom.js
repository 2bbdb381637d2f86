// Small tools for the page. Text only ever goes in as text, never as HTML.

/**
 * The elements of a template that have a `data-part`, by that name.
 * @typedef {Record<string, HTMLElement>
 *   & Record<"name" | "partner" | "file" | "address" | "sound" | "slider", HTMLInputElement>
 *   & Record<"link" | "back" | "review", HTMLAnchorElement>
 *   & { form: HTMLFormElement, player: HTMLSelectElement, qr: HTMLImageElement }} Parts
 */

/**
 * Make an element, with some properties and children.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * Return the first element that matches a CSS selector. There must be one.
 * @param {string} selector
 */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/**
 * Replace what is in an element by copies of templates from index.html. Return their parts.
 * @param {HTMLElement} parent
 * @param {string[]} templateIds
 */
export function fill(parent, ...templateIds) {
  parent.replaceChildren();
  for (const id of templateIds) {
    const template = /** @type {HTMLTemplateElement} */ (find(`template#${id}`));
    parent.append(template.content.cloneNode(true));
  }
  const parts = [...parent.querySelectorAll("[data-part]")];
  const entries = parts.map((part) => [part.getAttribute("data-part"), part]);
  return /** @type {Parts} */ (Object.fromEntries(entries));
}

/**
 * Put a radio button or a check box inside its label.
 * @param {HTMLInputElement} input
 * @param {(Node | string)[]} label
 */
export function choice(input, ...label) {
  return make("label", { className: "choice" }, input, make("span", {}, ...label));
}

/**
 * Return the name in a field. A pasted name may hold characters that the server refuses,
 * such as a tab, so each run of those becomes a space.
 * @param {HTMLInputElement} field
 */
export function nameIn(field) {
  return field.value.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ");
}

/**
 * Change a text only if it differs, so that a screen reader does not repeat it.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Set some of an element's CSS variables.
 * @param {HTMLElement | SVGElement} element
 * @param {Record<string, string | number>} values
 */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/**
 * Make a list's items from their texts.
 * @param {string[]} texts
 */
export function items(texts) {
  return texts.map((text) => make("li", {}, text));
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
