// On one device, "you" is whoever is to fire. So the view that brings the result of a turn's
// last shot is already the other player's. The page first shows that result to the player
// who fired, and for that it turns the view round. Both sides of it are known to both.

/** @import { Who } from "../basics/words.js" */
/** @import { View } from "../data/types.js" */

/** @type {Record<Who, Who>} */
const OTHER = { you: "enemy", enemy: "you" };

/**
 * Return a view as the other player at the device would have it.
 * @param {View} view
 * @returns {View}
 */
export function turnedRound(view) {
  return {
    ...view,
    player: view.player === 1 ? 2 : 1,
    you: view.enemy,
    enemy: view.you,
    turn: view.turn && OTHER[view.turn],
    winner: view.winner && OTHER[view.winner],
    shots: view.shots.map((shot) => ({ ...shot, by: OTHER[shot.by] })),
    shots_due: 0,
    targets: [],
    covered: null,
  };
}
