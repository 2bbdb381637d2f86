// Placing a fleet when two people share a device. A curtain comes first, and comes down again
// if the tab is hidden. While it is down, no ship is in the document.

import { fill, make } from "../basics/dom.js";
import { settle } from "../basics/presses.js";
import { curtainOf, nameOf } from "../basics/words.js";
import { PlacingStage } from "../placing/placing.js";

/** @import { View } from "../data/types.js" */
/** @import { Table } from "./table.js" */

export class CurtainedStage {
  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    this.root = root;
    this.table = table;
    this.placingRoot = make("div");
    /** @type {PlacingStage | null} It is made when the curtain is first lifted. */
    this.placing = null;

    const parts = fill(root, "curtain");
    const { title, advice } = curtainOf(table.view);
    parts.title.textContent = title;
    parts.advice.textContent = advice;
    parts.lift.textContent = `I am ${nameOf(table.view, "you")}: place my ships`;
    parts.lift.onclick = () => this.lift();
    document.addEventListener("visibilitychange", () => this.lower(), { signal: table.left });
  }

  lift() {
    this.root.replaceWith(this.placingRoot);
    settle();
    this.placing ??= new PlacingStage(this.placingRoot, this.table);
    this.placing.show(this.table.view);
    this.placing.board.focus();
  }

  lower() {
    if (!this.placingRoot.isConnected) return;
    this.placingRoot.replaceWith(this.root);
    this.table.frame.showHint("");
  }

  /** @param {View} view */
  show(view) {
    if (this.placingRoot.isConnected) this.placing?.show(view);
  }

  /** @param {string} key */
  onKey(key) {
    if (this.placingRoot.isConnected) this.placing?.onKey(key);
  }
}
