// With moving ships, one view brings both the last shot of a round and the sailing that
// follows it. The page shows the shot first, so it needs a view from between the two.
// That view is only drawn for a moment. The server decides where the ships really go.

/** @import { Side, View } from "../data/types.js" */

/**
 * Return a view as it was just before the ships sailed, or null if they have not just sailed.
 * @param {View} before
 * @param {View} view
 * @returns {View | null}
 */
export function beforeSailing(before, view) {
  const isNextRound = before.turn && view.round === before.round + 1;
  if (!isNextRound || !view.rules.includes("moving")) return null;
  if (view.shots.at(-1)?.round !== before.round) return null; // a later shot has come too

  const misses = view.shots.filter((shot) => shot.round === before.round && !shot.hit);
  const ourMisses = misses.filter((shot) => shot.by === "you").map((shot) => shot.cell);
  const theirMisses = misses.filter((shot) => shot.by === "enemy").map((shot) => shot.cell);
  const unmovedShips = view.you.ships.map((ship, index) => {
    const { cells, heading } = before.you.ships[index];
    return ship.heading ? { ...ship, cells, heading } : ship;
  });
  return {
    ...view,
    round: before.round,
    turn: "enemy",
    targets: [],
    shots_due: 0,
    you: { ...withFreshMisses(view.you, theirMisses), ships: unmovedShips },
    enemy: withFreshMisses(view.enemy, ourMisses),
  };
}

/**
 * Return a side on which these cells are marked as misses, and not yet as old misses.
 * @param {Side} side
 * @param {string[]} cells
 */
function withFreshMisses(side, cells) {
  const marks = { ...side.marks };
  for (const cell of cells) marks[cell] = ["miss", null];
  return { ...side, marks };
}
