// The review of an ended game. It opens with one side's lessons. From there the player can
// go to any shot, which heat-map.js shows. The server writes the sentences about the shots.

import { choice, fill, make } from "../basics/dom.js";
import { messageOf } from "../basics/notices.js";
import { onPress, settle } from "../basics/presses.js";
import { presentStep, takeStep, undoStep } from "../basics/steps.js";
import { whose } from "../basics/words.js";
import { call, Outage } from "../data/api.js";
import { download } from "../sheets/sheets.js";
import { HeatMap } from "./heat-map.js";

/** @import { Who } from "../basics/words.js" */
/** @import { Table } from "../game/table.js" */
/** @import { Reviews } from "../data/types.js" */

// In milliseconds. A review takes some seconds, and may wait its turn on a busy server.
const TIME_LIMIT = 90000;
const PATIENCE = 500;

export class ReviewStage {
  /**
   * @param {HTMLElement} root
   * @param {Table} table
   * @param {number} number Which of the match's games to review.
   */
  constructor(root, table, number) {
    this.root = root;
    this.table = table;
    this.number = number;
    table.frame.showHeadline(`Review of game ${number}`);
    /** The players as they were when the review was asked for. */
    this.view = table.view;
    /** @type {Who} Whose shots are on show. */
    this.side = "you";
    // From a shot, Back leads to the lessons, as the browser's Back does.
    table.frame.parts.back.onclick = (event) => {
      if (!presentStep()) return;
      event.preventDefault();
      undoStep();
    };
    this.load();
  }

  /** The game has ended, so no new view changes its review. */
  show() {}

  async load() {
    const parts = fill(this.root, "loading");
    const slow = setTimeout(() => {
      parts.progress.hidden = false;
    }, PATIENCE);
    try {
      const path = `game/review?number=${this.number}`;
      /** @type {Reviews} */
      const reviews = await call(path, { secret: this.table.seat.secret }, TIME_LIMIT);
      if (this.table.left.aborted) return;
      if (reviews.you.steps.length === 0) this.side = "enemy";
      if (reviews[this.side].steps.length === 0) {
        parts.message.textContent = "That game has no shot to review.";
        return;
      }
      this.showStep(reviews);
      addEventListener("popstate", () => this.showStep(reviews), { signal: this.table.left });
    } catch (error) {
      parts.message.textContent = `The review did not load. ${messageOf(error)}`;
      parts.retry.hidden = !(error instanceof Outage);
      parts.retry.onclick = () => this.load();
    } finally {
      clearTimeout(slow);
      parts.progress.hidden = true;
    }
  }

  /**
   * Show the shot that the tab's history has been taken to, or else the lessons.
   * @param {Reviews} reviews
   */
  showStep(reviews) {
    const step = presentStep();
    if (step?.side) this.showShot(reviews, step.side, step.index);
    else this.showLessons(reviews, this.side);
  }

  /**
   * Show what one side could have done better.
   * @param {Reviews} reviews
   * @param {Who} side
   */
  showLessons(reviews, side) {
    this.side = side;
    const { lessons, praise, score, caveat, costliest, steps } = reviews[side];
    const parts = this.changeScreen("lessons");
    this.table.frame.showHeadline(`${whose(this.view, side)} shots in game ${this.number}`);
    this.table.frame.showHint("");

    /** @param {number} index */
    const goToShot = (index) => {
      takeStep({ side, index });
      this.showStep(reviews);
    };

    /**
     * Make a button that goes to a shot.
     * @param {number} index
     * @param {(Node | string)[]} label
     */
    const buttonTo = (index, ...label) => {
      const onclick = () => goToShot(index);
      return make("button", { type: "button", onclick }, ...label);
    };

    for (const { text, step } of lessons) {
      const example = make("b", {}, `See shot ${step + 1}, at ${steps[step].shot.cell} ›`);
      parts.lessons.append(buttonTo(step, make("span", {}, `${text} `, example)));
    }
    parts.praise.textContent = praise;
    parts.verdict.textContent = `${score} ${caveat}`;
    for (const index of costliest) {
      parts.costliest.append(buttonTo(index, `Shot ${index + 1}: ${steps[index].brief}`));
    }
    parts.everyShot.onclick = () => goToShot(0);
    onPress(parts.download, () => download(this.table, this.number));

    for (const each of /** @type {Who[]} */ (["you", "enemy"])) {
      if (reviews[each].steps.length === 0) continue;
      const radio = make("input", { type: "radio", name: "side", checked: each === side });
      radio.onchange = () => this.showLessons(reviews, each);
      parts.sides.append(choice(radio, `${whose(this.view, each)} shots`));
      if (each === side) radio.focus({ preventScroll: true });
    }
  }

  /**
   * Show one of a side's shots, and let the player step to the others.
   * @param {Reviews} reviews
   * @param {Who} side
   * @param {number} index
   */
  showShot(reviews, side, index) {
    this.side = side;
    const parts = this.changeScreen("review");
    parts.toLessons.onclick = undoStep;
    new HeatMap(parts, this.table, reviews[side], whose(this.view, side)).goTo(index);
    parts.slider.focus({ preventScroll: true }); // so that the arrow keys step
  }

  /** @param {"lessons" | "review"} templateId */
  changeScreen(templateId) {
    scrollTo(0, 0);
    settle();
    return fill(this.root, templateId);
  }
}
