// The stage for a game that has ended: both fleets, the statistics, and what to do next.

import { fill, make, setText } from "../basics/dom.js";
import { onPress, settle } from "../basics/presses.js";
import { nameOf } from "../basics/words.js";
import { addressOf } from "../data/seats.js";
import { download } from "../sheets/sheets.js";
import { SideWaters } from "./waters.js";

/** @import { Table } from "../game/table.js" */
/** @import { Statistics, View } from "../data/types.js" */

/** @type {Record<string, (totals: Statistics) => number | string>} */
const STATISTICS = {
  Shots: (totals) => totals.moves,
  Hits: (totals) => totals.hits,
  Misses: (totals) => totals.misses,
  Accuracy: (totals) => `${totals.moves ? Math.round((100 * totals.hits) / totals.moves) : 0}%`,
  "Most hits in a row": (totals) => totals.hit_streak,
  "Most misses in a row": (totals) => totals.miss_streak,
};

export class EndingStage {
  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    const { view } = table;
    const parts = fill(root, "ending");
    this.parts = parts;
    onPress(parts.rematch, () => {
      return table.move(table.view.you.wants_rematch ? "withdrawal" : "rematch");
    });
    onPress(parts.download, () => download(table, view.number));
    parts.review.href = addressOf(table.seat, view.number);
    parts.review.hidden = !view.shots.some((shot) => shot.round > 0);
    new SideWaters(parts, "enemy", view).show(view);
    new SideWaters(parts, "you", view).show(view);
    if (view.one_device) {
      parts.yourColumn.textContent = nameOf(view, "you");
      parts.enemyColumn.textContent = nameOf(view, "enemy");
    }
    if (view.you.statistics && view.enemy.statistics) {
      this.showStatistics(view.you.statistics, view.enemy.statistics);
    }
  }

  /** @param {Statistics[]} sides */
  showStatistics(...sides) {
    for (const [title, figureOf] of Object.entries(STATISTICS)) {
      const figures = sides.map((totals) => make("td", {}, String(figureOf(totals))));
      this.parts.statistics.append(make("tr", {}, make("th", { scope: "row" }, title), ...figures));
    }
    this.parts.results.hidden = false;
  }

  /**
   * Show how the rematch stands, which is all that can still change.
   * @param {View} view
   */
  show({ you, enemy }) {
    const { rematch } = this.parts;
    let label = "Rematch";
    if (enemy.wants_rematch) label = "Accept the rematch";
    if (you.wants_rematch) label = "Take back the offer";
    if (label !== rematch.textContent) settle(); // the button now does something else
    setText(rematch, label);
    rematch.classList.toggle("primary", !you.wants_rematch);
    rematch.hidden = !enemy.joined || enemy.left || you.left;
  }
}
