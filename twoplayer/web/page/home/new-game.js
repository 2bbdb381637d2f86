// The choices for a new game: a named game or house rules, and an opponent.
//
// A named game is only a set of house rules. Choosing one ticks its rules, and ticking rules
// selects the named game that has just those, if there is one.

import { choice, make, setText } from "../basics/dom.js";
import { recall, remember } from "../basics/storage.js";
import { capital, listed } from "../basics/words.js";
import { options } from "../data/api.js";

/** @import { Parts } from "../basics/dom.js" */
/** @import { GameOption, RuleOption } from "../data/types.js" */

export class NewGameForm {
  /**
   * Fill in the form, with the choices that were made last time.
   * @param {Parts} parts
   */
  constructor(parts) {
    this.parts = parts;
    this.games = options.games.map((game) => this.addGame(game));
    this.rules = options.rules.map((rule) => this.addRule(rule));
    this.levels = ["", ...options.levels].map((level) => this.addLevel(level));
    const lastLevel = this.levels.find((radio) => radio.value === recall("level"));
    (lastLevel ?? this.levels[0]).checked = true;
    this.setRules((recall("rules") ?? "").split(" "));
  }

  /** Return the choices, as the server takes them. */
  read() {
    const level = this.levels.find((radio) => radio.checked)?.value || null;
    return { level, rules: this.tickedRules().map((rule) => rule.name) };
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
    this.parts.rules.append(choice(box, capital(rule.title), explanation, clash));
    return { rule, box, clash };
  }

  /** @param {string} level It is empty for a game against a friend. */
  addLevel(level) {
    const radio = make("input", { type: "radio", name: "level", value: level });
    radio.onchange = () => remember("level", level);
    const note = make("small", {}, level ? " computer" : " by a link");
    this.parts.levels.append(choice(radio, level ? capital(level) : "Friend", note));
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
      const titles = listed(rivals.map((other) => `“${capital(other.title)}”`));
      box.disabled = rivals.length > 0 && !box.checked;
      setText(clash, box.disabled ? ` Cannot be combined with ${titles}.` : "");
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
