// The moves of a fleet that the server has yet to answer. They are kept in the browser's
// storage, so that they can still be sent after a reload.

import { recall, remember } from "../basics/storage.js";

/** @import { Draft } from "./draft.js" */

export class UnsentMoves {
  /**
   * @param {Draft} draft
   * @param {string} owner Names the seat and the player, since two people may share a seat.
   * @param {number} gameNumber Which game of the match the fleet is for.
   */
  constructor(draft, owner, gameNumber) {
    this.draft = draft;
    this.name = `unsent.${owner}`;
    this.gameNumber = gameNumber;
  }

  /** Store the draft's pending moves. If there are none, remove what was stored. */
  store() {
    const { confirmed, pending } = this.draft;
    const text = JSON.stringify({ gameNumber: this.gameNumber, confirmed, pending });
    remember(this.name, pending.length > 0 ? text : null);
  }

  /** Give the stored moves back to the draft. Remove them if they no longer apply. */
  restore() {
    const text = recall(this.name);
    if (text === null) return;
    try {
      const { gameNumber, confirmed, pending } = JSON.parse(text);
      if (gameNumber === this.gameNumber) this.draft.resume(confirmed, pending);
    } catch {
      // The text is damaged, so the player goes on from the fleet that the server has.
    }
    this.store();
  }
}
