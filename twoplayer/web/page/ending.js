// The end of a game: both fleets, the statistics, the review, and a rematch.

import { request } from "./api.js";
import { attempt, fill, make, tell } from "./dom.js";
import { showReview } from "./review.js";
import { Waters } from "./waters.js";
import { percent } from "./words.js";

const STATISTICS = {
  Shots: (totals) => totals.moves,
  Hits: (totals) => totals.hits,
  Misses: (totals) => totals.misses,
  Accuracy: (totals) => percent(totals.hits / (totals.moves || 1)),
  "Most hits in a row": (totals) => totals.hit_streak,
  "Most misses in a row": (totals) => totals.miss_streak,
};

/** Fill the stage, and return the function that shows a view in it. */
export function endingStage(root, table) {
  const parts = fill(root, "ending");
  const wasBegun = table.view.round > 0;
  parts.rematch.onclick = () => attempt(parts.rematch, () => table.move("rematch"));
  parts.download.onclick = () => attempt(parts.download, () => download(table.secret));
  parts.results.hidden = !wasBegun;
  parts.download.hidden = !wasBegun;
  if (wasBegun) {
    showResults(parts, table.view);
    showReview(parts.review, table).catch((error) => tell(error.message));
  }
  return ({ you, enemy }) => {
    parts.rematch.hidden = !enemy.joined;
    parts.rematch.disabled = you.wants_rematch;
    if (you.wants_rematch) parts.rematch.textContent = "Rematch offered";
    else parts.rematch.textContent = enemy.wants_rematch ? "Accept the rematch" : "Rematch";
  };
}

/** Show both fleets and the statistics. */
function showResults(parts, view) {
  for (const side of ["enemy", "you"]) new Waters(parts[side], side).show(view);
  for (const [title, figureOf] of Object.entries(STATISTICS)) {
    const figures = [view.you, view.enemy].map((side) => make("td", {}, figureOf(side.statistics)));
    parts.statistics.append(make("tr", {}, make("th", { scope: "row" }, title), ...figures));
  }
}

/** Hand the game to the browser as game.txt. */
async function download(secret) {
  const save = await (await request("game/save", secret)).blob();
  make("a", { href: URL.createObjectURL(save), download: "game.txt" }).click();
}
