// The home page: a new game, this browser's games, and opening a save.

import { call, insist, isGone, options } from "./api.js";
import { attempt, choice, confirmResigning, fill, make, nameIn, tell } from "./dom.js";
import { addressOf, allSeats, forgetSeat, lastName, takeSeat } from "./seats.js";
import { capital, headlineOf, rivalOf, titlesOf } from "./words.js";

/** Show the home page. */
export function showHome(root) {
  const parts = fill(root, "home");
  Object.assign(parts.name, { value: lastName(), maxLength: options.name_length });
  parts.levels.append(...["", ...options.levels].map(levelChoice));
  parts.rules.append(...options.rules.map(ruleChoice));
  parts.rules.onchange = (event) => {
    dropRivals(parts.rules, event.target);
    parts.chosen.textContent = titlesOf(new FormData(parts.form).getAll("rules"));
  };
  parts.form.onsubmit = (event) => {
    event.preventDefault();
    attempt(parts.start, () => startGame(new FormData(parts.form), nameIn(parts.name)));
  };
  parts.file.onchange = () => openSave(parts);
  parts.games.append(...allSeats().map(listed));
  parts.yours.hidden = parts.games.children.length === 0;
}

/** Make the choice of one opponent. */
function levelChoice(level) {
  const input = { type: "radio", name: "level", value: level, checked: !level };
  const note = make("small", {}, level ? " computer" : " by a link");
  return choice(input, level ? capital(level) : "A friend", note);
}

/** Make the choice of one house rule. */
function ruleChoice({ name, title, explanation }) {
  const input = { type: "checkbox", name: "rules", value: name };
  return choice(input, capital(title), make("small", {}, ` ${explanation}`));
}

/** Untick the other rules of a ticked rule's group. */
function dropRivals(fieldset, ticked) {
  const groupOf = (box) => options.rules.find((rule) => rule.name === box.value).group;
  for (const box of fieldset.elements) {
    if (box !== ticked && groupOf(box) === groupOf(ticked)) box.checked = false;
  }
}

/** Start the game that the form describes. */
async function startGame(form, name) {
  const level = form.get("level") || null;
  const wish = { name, level, rules: form.getAll("rules") };
  takeSeat(await call("games", null, wish));
}

/** Start a game from the chosen file, or say what is wrong with it. */
async function openSave(parts) {
  const [file] = parts.file.files;
  if (!file) return;
  const named = (text) => `${file.name}${text.startsWith("save:") ? text.slice(4) : `: ${text}`}`;
  const query = new URLSearchParams({ name: nameIn(parts.name), player: parts.player.value });
  try {
    if (file.size > options.save_bytes) {
      throw new Error(`the file is over ${options.save_bytes.toLocaleString("en")} bytes`);
    }
    const ticket = await call(`saves?${query}`, null, file);
    takeSeat(ticket);
    tell(ticket.notes.map(named).join("\n"));
  } catch (error) {
    parts.fault.textContent = `That did not open as a saved game. ${named(error.message)}`;
    parts.fault.scrollIntoView({ block: "nearest" });
  }
  parts.file.value = "";
}

/** Make a seat's entry in the list. Its words follow when the server has answered. */
function listed(seat) {
  const holder = make("div");
  const parts = fill(holder, "listed");
  const item = holder.firstElementChild;
  const day = new Date(seat.since).toLocaleDateString([], { day: "numeric", month: "short" });
  parts.link.href = addressOf(seat);
  parts.remove.onclick = () => attempt(parts.remove, () => remove(seat, item));
  insist("game", seat.secret).then(
    (view) => {
      const score = view.enemy.joined ? ` · ${view.you.wins}–${view.enemy.wins}` : "";
      parts.title.replaceChildren(make("bdi", {}, rivalOf(view)), score);
      parts.state.textContent = `${headlineOf(view)} · ${titlesOf(view.rules)} · ${day}`;
      parts.remove.ariaLabel = `Remove the game against ${rivalOf(view)}`;
      item.classList.toggle("due", view.turn === "you" || (!view.you.ready && !view.winner));
    },
    (error) => parts.state.append(error.message),
  );
  return item;
}

/** Take a game off the list. An unfinished one is resigned first, after asking. */
async function remove(seat, item) {
  const look = () => call("game", seat.secret);
  try {
    if ((await look()).phase !== "ended") {
      if (!(await confirmResigning("Removing this game resigns it. Resign?"))) return;
      await call("game/resignation", seat.secret, { state: (await look()).state });
    }
  } catch (error) {
    if (!isGone(error)) throw error;
  }
  forgetSeat(seat);
  item.closest("section").hidden = item.parentElement.children.length === 1;
  item.remove();
  document.querySelector("main").focus({ preventScroll: true });
}
