// What surrounds a game's stage: the bar with the score, and the status box.

import { fill, setText } from "../basics/dom.js";
import {
  capital,
  headlineOf,
  newsOf,
  rivalOf,
  shortNameOf,
  sidesInOrder,
  titleOf,
  waitsForPlayer,
} from "../basics/words.js";
import { addressOf } from "../data/seats.js";

/** @import { Seat } from "../data/seats.js" */
/** @import { Presence, View } from "../data/types.js" */

export class Frame {
  /**
   * @param {HTMLElement} root
   * @param {Seat} seat
   * @param {number | null} reviewed The number of the game that is being reviewed, if any is.
   */
  constructor(root, seat, reviewed) {
    this.seat = seat;
    this.reviewed = reviewed;
    this.parts = fill(root, "game");
    this.parts.back.href = addressOf(seat);
    const watcher = new MutationObserver(() => this.fitStatus());
    watcher.observe(this.parts.status, { childList: true, subtree: true });
    new ResizeObserver(() => this.fitStatus()).observe(this.parts.status); // a phone is turned
  }

  /** @param {View} view */
  show(view) {
    const { parts } = this;
    const isReview = this.reviewed !== null;
    document.title = `${titleOf(view)} · Battleship`;
    const [first, second] = sidesInOrder(view);
    setText(parts.you, nameInBar(view, first) || "You");
    setText(parts.wins, `${view[first].wins} – ${view[second].wins}`);
    setText(parts.rival, view.level ? capital(view.level) : nameInBar(view, second) || "Friend");
    parts.presence.hidden = view.level !== null || view.one_device;
    if (view.enemy.left) this.showPresence("left");
    parts.score.hidden = !view.enemy.joined;
    parts.invite.hidden = !view.invitation;
    parts.resign.hidden = view.phase === "ended" || isReview;
    parts.back.hidden = !isReview;
    parts.menu.hidden = false;

    if (isReview) {
      // The review writes its own headline. The news tells if the match needs the player.
      setText(parts.news, waitsForPlayer(view) ? `${titleOf(view)}.` : "");
    } else {
      this.showHeadline(headlineOf(view));
      setText(parts.news, newsOf(view));
    }
    const hasWon = view.one_device ? view.winner !== null : view.winner === "you";
    const isBright = hasWon || view.turn === "you" || view.enemy.wants_rematch;
    parts.status.classList.toggle("due", isBright && !isReview);
  }

  /**
   * Tell of the shots that have just ended a turn or the game, before the screen moves on.
   * @param {View} view
   */
  showLastShots(view) {
    if (this.reviewed) return;
    setText(this.parts.news, newsOf({ ...view, phase: "playing" }));
    if (view.winner) return;
    this.showHeadline(`${rivalOf(view)} is next…`);
    this.parts.status.classList.remove("due");
  }

  /** @param {string} text */
  showHeadline(text) {
    setText(this.parts.headline, text);
  }

  /**
   * Show the stage's own words, such as what the next tap will do.
   * @param {string} text
   */
  showHint(text) {
    setText(this.parts.hint, text);
    this.parts.status.classList.toggle("hinting", text !== "");
  }

  /** @param {Presence["enemy"]} state Whether the other player has the game open. */
  showPresence(state) {
    this.parts.presence.dataset.state = state;
    setText(this.parts.presence, state);
  }

  /** Give long text smaller type. The status box must not grow, or the board would move. */
  fitStatus() {
    const { status } = this.parts;
    status.classList.remove("crowded");
    status.classList.toggle("crowded", status.scrollHeight > status.clientHeight);
  }
}

/**
 * Return a name for the bar. "Player 1" becomes "P1", or a phone would cut off its number.
 * @param {View} view
 * @param {"you" | "enemy"} side
 */
function nameInBar(view, side) {
  return shortNameOf(view, side).replace(/^Player (\d)$/, "P$1");
}
