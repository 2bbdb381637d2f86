// The choices for a new game: a named game or house rules, and an opponent.
//
// A named game is only a set of house rules. Choosing one ticks its rules, and ticking rules
// selects the named game that has just those, if there is one.

import { choice, make, nameIn, setText } from "../basics/dom.js";
import { recall, remember } from "../basics/storage.js";
import { capital, listed } from "../basics/words.js";
import { options } from "../data/api.js";
import { lastName } from "../data/seats.js";

/** @import { Parts } from "../basics/dom.js" */
/** @import { GameOption, RuleOption } from "../data/types.js" */

const TOGETHER = "together"; // the opponent who plays on the same device

/**
 * Return the reason why a rule is disabled.
 * @param {RuleOption[]} rivals The rules that it does not combine with.
 */
function clashWith(rivals) {
  return ` Cannot be combined with ${listed(rivals.map((rule) => `“${capital(rule.title)}”`))}.`;
}

export class NewGameForm {
  /**
   * Fill in the form, with the choices that were made last time.
   * @param {Parts} parts
   */
  constructor(parts) {
    this.parts = parts;
    this.games = options.games.map((game) => this.addGame(game));
    this.rules = options.rules.map((rule) => this.addRule(rule));
    this.levels = [
      this.addOpponent("", "Friend", " by a link"),
      this.addOpponent(TOGETHER, "Two of us,", " on this device"),
      ...options.levels.map((level) => this.addOpponent(level, capital(level), " computer")),
    ];
    const lastLevel = this.levels.find((radio) => radio.value === recall("level"));
    (lastLevel ?? this.levels[0]).checked = true;
    this.setRules((recall("rules") ?? "").split(" "));
    parts.name.value = lastName();
    parts.partner.value = recall("partner") ?? "";
    for (const field of [parts.name, parts.partner]) field.maxLength = options.name_length;
    this.showNameFields();
  }

  /** Return the choices, as the server takes them. */
  read() {
    const rules = this.tickedRules().map((rule) => rule.name);
    const names = this.bothNames();
    if (this.opponent() === TOGETHER) return { ...names, rules };
    return { name: names.name, level: this.opponent() || null, rules };
  }

  /** Return what is in the two fields for names, and remember it for the next time. */
  bothNames() {
    const names = { name: nameIn(this.parts.name), partner: nameIn(this.parts.partner) };
    for (const [field, name] of Object.entries(names)) remember(field, name);
    return names;
  }

  opponent() {
    return this.levels.find((radio) => radio.checked)?.value ?? "";
  }

  /** Ask for a second name if two are to play here. It shares the first one's room. */
  showNameFields() {
    const { name, partner } = this.parts;
    partner.hidden = this.opponent() !== TOGETHER;
    name.placeholder = partner.hidden ? "Your name" : "Name 1";
    name.ariaLabel = partner.hidden ? "Your name, if you like" : "The first player’s name";
  }

  tickedRules() {
    return this.rules.filter(({ box }) => box.checked).map(({ rule }) => rule);
  }

  /** @param {GameOption} game */
  addGame(game) {
    const radio = make("input", { type: "radio", name: "game", value: game.name });
    radio.onchange = () => this.setRules(game.rules);
    const description = make("small", {}, ` ${game.description}`);
    this.parts.named.append(choice(radio, game.title, description));
    return { game, radio };
  }

  /** @param {RuleOption} rule */
  addRule(rule) {
    const box = make("input", { type: "checkbox", name: "rules", value: rule.name });
    box.onchange = () => this.update();
    const explanation = make("small", {}, ` ${rule.explanation}`);
    const clash = make("small", { className: "clash" });
    const room = make("small", { className: "room" }); // for the longest reason: see screens.css
    const rivals = options.rules.filter((other) => rule.excludes.includes(other.name));
    if (rivals.length > 0) room.dataset.text = clashWith(rivals);
    this.parts.rules.append(choice(box, capital(rule.title), explanation, clash, room));
    return { rule, box, clash };
  }

  /**
   * @param {string} value A computer's level, TOGETHER, or "" for a friend by a link.
   * @param {string} title
   * @param {string} note
   */
  addOpponent(value, title, note) {
    const radio = make("input", { type: "radio", name: "level", value });
    radio.onchange = () => {
      remember("level", value);
      this.showNameFields();
    };
    this.parts.levels.append(choice(radio, title, make("small", {}, note)));
    return radio;
  }

  /**
   * Tick just these rules.
   * @param {string[]} names
   */
  setRules(names) {
    for (const { rule, box } of this.rules) box.checked = names.includes(rule.name);
    this.update();
  }

  /** Bring the rest of the form into line with the ticked rules, and remember them. */
  update() {
    const ticked = this.tickedRules();
    const names = ticked.map((rule) => rule.name);
    remember("rules", names.join(" "));

    for (const { rule, box, clash } of this.rules) {
      const rivals = ticked.filter((other) => rule.excludes.includes(other.name));
      box.disabled = rivals.length > 0 && !box.checked;
      setText(clash, box.disabled ? clashWith(rivals) : "");
    }
    for (const { game, radio } of this.games) {
      const hasThemAll = names.every((name) => game.rules.includes(name));
      radio.checked = hasThemAll && names.length === game.rules.length;
    }
    const isNamed = this.games.some(({ radio }) => radio.checked);
    const titles = ticked.map((rule) => rule.title).join(", ");
    setText(this.parts.chosen, isNamed ? "House rules" : `House rules: ${titles}`);
    this.parts.chosen.classList.toggle("own-rules", !isNamed);
  }
}
