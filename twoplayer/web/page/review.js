// The review: each shot over a heat map of the chances at that moment.

import { insist } from "./api.js";
import { Board } from "./board.js";
import { choice, fill, make, setVariables } from "./dom.js";
import { capital, deedOf, percent, rivalOf } from "./words.js";

/** Fetch the review of an ended game, and show it if any shot can be judged. */
export async function showReview(root, { secret, view }) {
  const reviews = await insist("game/review", secret);
  const names = { you: "You", enemy: rivalOf(view) };
  const sides = Object.keys(names).filter((side) => reviews[side].steps.length > 0);
  if (sides.length === 0) return;
  const parts = fill(root, "review");
  const board = new Board(parts.board, "The chance of a hit on each cell");
  let steps;

  /** Go to a shot, counted from 1. The slider keeps the number within bounds. */
  function goTo(number) {
    parts.slider.value = number;
    const index = parts.slider.valueAsNumber - 1;
    const step = steps[index];
    showHeat(board, step);
    parts.shot.textContent = `Shot ${index + 1} of ${steps.length}: ${deedOf(step.shot)}`;
    parts.verdict.textContent = verdictOn(step);
    parts.chart.querySelector(".current")?.classList.remove("current");
    parts.chart.children[index].classList.add("current");
  }

  /** Go to the first shot of a side. */
  function choose(side) {
    const { share, hopeless } = reviews[side];
    const whose = side === "you" ? "Your" : "Their";
    const summary = `${whose} shots had ${percent(share)} of the best chance on offer`;
    parts.summary.textContent = `${summary}${hopeless ? `; ${hopeless} could not have hit` : ""}.`;
    steps = reviews[side].steps;
    parts.slider.max = steps.length;
    parts.chart.replaceChildren(...steps.map((step, at) => barOf(step, () => goTo(at + 1))));
    goTo(1);
  }

  for (const side of sides) {
    const input = { type: "radio", name: "side", checked: side === sides[0] };
    parts.sides.append(choice({ ...input, onchange: () => choose(side) }, names[side]));
  }
  parts.slider.oninput = () => goTo(parts.slider.value);
  parts.back.onclick = () => goTo(parts.slider.valueAsNumber - 1);
  parts.next.onclick = () => goTo(parts.slider.valueAsNumber + 1);
  choose(sides[0]);
}

/** Colour and number each cell by its chance, and mark the shot that was taken. */
function showHeat(board, { waters, chances, best, shot }) {
  const chanceAt = new Map([...board.cells.keys()].map((name, at) => [name, chances[at]]));
  board.show(waters, (name) => [percent(chanceAt.get(name)), name === shot.cell && "fired at"]);
  board.highlight("chosen", [shot.cell]);
  for (const [name, cell] of board.cells) {
    const chance = chanceAt.get(name);
    const heat = chance / best;
    cell.classList.toggle("warm", chance > 0);
    cell.classList.toggle("hot", heat > 0.72);
    setVariables(cell, { heat });
    if (chance > 0) cell.dataset.text = Math.round(100 * chance) || "<1";
  }
}

/** Return a sentence on how good a shot was. */
function verdictOn({ chance, best, hopeless }) {
  const taken = hopeless
    ? "no ship could have been there"
    : `it had a chance of ${percent(chance)}`;
  if (percent(chance) === percent(best)) return `${capital(taken)}, the best on offer.`;
  return `${capital(taken)}. The best on offer was ${percent(best)}.`;
}

/** Make a shot's bar in the chart. */
function barOf({ shot, chance, best }, onclick) {
  const bar = make("i", { className: shot.ship ? "struck" : "", onclick });
  setVariables(bar, { chance, best });
  return bar;
}
