// What this browser remembers, as texts under names.
//
// They go into localStorage. If that is blocked or full, they go into the tab's history
// instead, where they outlast a reload but not the tab.

const PREFIX = "battleship.";
/** @type {Map<string, string>} What localStorage would not take. */
const unstored = new Map(Object.entries(history.state?.unstored ?? {}));

/** Copy what could not be stored into the present entry of the tab's history. */
export function keepUnstoredInHistory() {
  if (unstored.size === 0) return;
  history.replaceState({ ...history.state, unstored: Object.fromEntries(unstored) }, "");
}

/**
 * Return the text under a name, or null.
 * @param {string} name
 */
export function recall(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * Keep a text under a name. With null, forget the name.
 * @param {string} name
 * @param {string | null} text
 */
export function remember(name, text) {
  unstored.delete(name);
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
  } catch {
    if (text !== null) unstored.set(name, text);
  }
  keepUnstoredInHistory();
}

/**
 * Tell whether a name will still be known after this tab has been closed.
 * @param {string} name
 */
export function isStored(name) {
  return !unstored.has(name);
}

/** @param {string} start */
export function namesStartingWith(start) {
  const names = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
    }
  } catch {
    // It is blocked, so only the tab's own names are known.
  }
  return [...names].filter((name) => name.startsWith(start));
}
