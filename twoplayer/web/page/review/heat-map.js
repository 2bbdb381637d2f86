// The review's screen for one shot at a time. The board is a heat map: each cell has the
// colour and the number of its chance to hit, as the player could have known it then.

import { make, setVariables } from "../basics/dom.js";
import { enable, onEveryPress } from "../basics/presses.js";
import { Board } from "../board/board.js";
import { allCells, clamp } from "../board/cells.js";

/** @import { Parts } from "../basics/dom.js" */
/** @import { Table } from "../game/table.js" */
/** @import { SideReview, Step } from "../data/types.js" */

const NEEDS_DARK_TEXT = 0.72; // a cell with more heat than this is too bright for white text

export class HeatMap {
  /**
   * @param {Parts} parts
   * @param {Table} table
   * @param {SideReview} review
   * @param {string} whose Such as "Your" or "Bo’s".
   */
  constructor(parts, table, review, whose) {
    this.parts = parts;
    this.frame = table.frame;
    this.steps = review.steps;
    this.whose = whose;
    this.index = 0;
    this.board = new Board(parts.board, "The chance to hit at each cell", table.view.size);
    this.bars = this.steps.map((step, index) => this.makeBar(step, index));
    parts.chart.append(...this.bars);
    parts.chanceKey.textContent = review.rough ? "rough % chance" : "% chance to hit";
    parts.caveat.textContent = review.caveat;
    parts.salvoKey.hidden = this.steps.every((step) => step.salvo.length === 1);
    parts.slider.max = String(this.steps.length);
    parts.slider.oninput = () => this.goTo(parts.slider.valueAsNumber - 1);
    onEveryPress(parts.previous, () => this.goTo(this.index - 1));
    onEveryPress(parts.next, () => this.goTo(this.index + 1));
  }

  /**
   * Make a shot's bar in the chart.
   * @param {Step} step
   * @param {number} index
   */
  makeBar({ shot, chance, best }, index) {
    const bar = make("i", { className: shot.hit ? "struck" : "" });
    setVariables(bar, { chance, best });
    bar.onclick = () => {
      this.goTo(index);
      scrollTo(0, 0);
    };
    return bar;
  }

  /** @param {number} index Which shot to show, counted from 0. */
  goTo(index) {
    const { parts, steps } = this;
    this.index = clamp(index, steps.length - 1);
    const step = steps[this.index];
    const number = this.index + 1;
    this.frame.showHeadline(`${this.whose} shot ${number} of ${steps.length}`);
    this.frame.showHint(step.text);
    parts.slider.value = String(number);
    enable(parts.previous, number > 1);
    enable(parts.next, number < steps.length);
    for (const [each, bar] of this.bars.entries()) {
      bar.classList.toggle("current", each === this.index);
    }
    this.drawBoard(step);
  }

  /** @param {Step} step */
  drawBoard({ shot, waters, percents, better_cell, salvo }) {
    const { board } = this;
    const names = allCells(board.size);
    board.show(waters, (name) => {
      const notes = [`${percents[names.indexOf(name)]}%`];
      if (name === shot.cell) notes.push("this shot");
      if (name === better_cell) notes.push("better cell");
      return notes;
    });
    const salvoCells = salvo.map((index) => this.steps[index].shot.cell);
    board.highlight("same-salvo", salvoCells);
    board.highlight("this-shot", [shot.cell]);
    board.highlight("better", better_cell ? [better_cell] : []);

    const greatest = Math.max(...percents, 1);
    for (const [index, name] of names.entries()) {
      const cell = board.cells[name];
      const percent = percents[index];
      const heat = percent / greatest;
      // A cell that has been fired at keeps its mark, unless a ship may have sailed into it.
      const hasNumber = percent > 0 || !cell.dataset.mark;
      if (hasNumber) cell.dataset.text = String(percent);
      cell.classList.toggle("cold", hasNumber && percent === 0);
      cell.classList.toggle("warm", percent > 0);
      cell.classList.toggle("hot", heat > NEEDS_DARK_TEXT);
      setVariables(cell, { heat });
    }
  }
}
