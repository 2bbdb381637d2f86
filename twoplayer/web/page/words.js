// What the page says about a view.

import { options } from "./api.js";

export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const percent = (share) => `${Math.round(100 * share)}%`;
export const count = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;

/** Return what to call the other player. */
export function rivalOf(view) {
  if (view.level) return `${capital(view.level)} computer`;
  return view.enemy.name || "Your friend";
}

/** Return the few words that say where a game stands, for its heading and its tab. */
export function headlineOf(view) {
  const rival = rivalOf(view);
  if (view.phase === "ended") {
    if (!view.enemy.joined && view.resigned) return "Game called off";
    return view.winner === "you" ? "You win!" : `${rival} wins`;
  }
  if (view.turn) return view.turn === "you" ? "Your turn" : `${rival}’s turn`;
  if (!view.you.ready) return "Place your fleet";
  return view.enemy.joined ? `${rival} is placing ships` : "Waiting for a friend";
}

/** Return the latest news of a game. */
export function newsOf(view) {
  const rival = rivalOf(view);
  if (view.phase === "ended") return endingOf(view);
  if (view.phase === "playing") {
    const sides = view.shots.at(-1)?.by === "you" ? ["you"] : ["you", "enemy"];
    const news = sides.map((side) => lastTurnOf(view, side)).join(" ");
    return news.trim() || (view.turn === "you" ? "Fire into the enemy’s waters." : "Stand by.");
  }
  if (!view.enemy.joined) return "Nobody has joined yet.";
  if (view.you.ready) return "Your fleet is ready.";
  return view.enemy.ready ? `${rival} is ready.` : `${rival} is here, and placing too.`;
}

/** Return how a game ended, and who wants another. */
function endingOf(view) {
  const rival = rivalOf(view);
  if (view.enemy.wants_rematch) return `${rival} offers a rematch.`;
  if (view.you.wants_rematch) return "You have offered a rematch.";
  if (view.resigned) return `${view.resigned === "you" ? "You" : rival} resigned.`;
  const shots = count(view[view.winner].statistics.moves, "shot");
  return `${view.winner === "you" ? "Their" : "Your"} fleet was sunk in ${shots}.`;
}

/** Return a sentence on one side's latest turn, if it has had one. */
function lastTurnOf(view, side) {
  const turn = view[side].last_turn;
  if (turn.length === 0) return "";
  const shots = view.shots.filter((shot) => shot.by === side).slice(-turn.length);
  const deed = shots.length === 1 ? deedOf(shots[0]) : tallyOf(shots);
  return `${side === "you" ? "You" : rivalOf(view)} ${deed}.`;
}

/** Return what several shots did. The log has each of them. */
function tallyOf(shots) {
  const hits = shots.filter((shot) => shot.ship);
  const sunk = hits.filter((shot) => shot.sunk).map((shot) => ` and sank the ${shot.ship}`);
  const where = hits.length > 0 ? ` (${hits.map((shot) => shot.cell).join(" ")})` : "";
  return `hit with ${hits.length} of ${shots.length}${where}${sunk.join("")}`;
}

/** Return what a shot did, as in "sank your Carrier at B7". */
export function deedOf({ by, cell, ship, sunk }) {
  if (!ship) return `missed at ${cell}`;
  return `${sunk ? "sank" : "hit"} ${by === "you" ? "their" : "your"} ${ship} at ${cell}`;
}

const rowsOf = (names) => options.rules.filter((rule) => names.includes(rule.name));

/** Return the titles of some house rules. */
export function titlesOf(names) {
  const titles = rowsOf(names).map((rule) => rule.title);
  return titles.join(", ") || "standard";
}

/** Return a paragraph on the game, and one on each of some house rules. */
export function explain(names) {
  const basics = "Take turns to fire. Every hit names its ship. Sink all five to win.";
  return [
    names.length > 0 ? basics : `${basics} Ships may touch.`,
    ...rowsOf(names).map((rule) => `${capital(rule.title)}: ${rule.explanation}`),
  ];
}
