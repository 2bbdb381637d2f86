// Placing a fleet when two people share a device. A curtain comes first, and comes down again
// on Ready, or if the tab is hidden. While it is down, no ship is in the document.

import { fill, make, setText } from "../basics/dom.js";
import { settle } from "../basics/presses.js";
import { curtainOf, nameOf, whose } from "../basics/words.js";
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

    this.parts = fill(root, "curtain");
    this.parts.lift.textContent = `I am ${nameOf(table.view, "you")}: place my ships`;
    this.parts.lift.onclick = () => this.lift();
    this.drawCurtain();
    document.addEventListener("visibilitychange", () => this.lower(), { signal: table.left });
  }

  /** Once Ready has been pressed, the device may be handed over, so nobody can lift it. */
  drawCurtain() {
    const { parts, table } = this;
    const isSending = this.placing?.isFixed ?? false;
    const { title, advice } = curtainOf(table.view);
    setText(parts.title, isSending ? `Sending ${whose(table.view, "you")} fleet…` : title);
    setText(parts.advice, isSending ? "" : advice);
    parts.lift.hidden = isSending;
  }

  lift() {
    this.root.replaceWith(this.placingRoot);
    settle();
    if (!this.placing) {
      this.placing = new PlacingStage(this.placingRoot, this.table);
      this.placing.onReady = () => this.lower();
      this.placing.show(this.table.view);
    }
    this.placing.board.focus();
    if (this.placing.isFixed) this.lower(); // Ready was pressed before a reload
  }

  lower() {
    if (this.placingRoot.isConnected) this.placingRoot.replaceWith(this.root);
    this.drawCurtain();
  }

  /** @param {View} view */
  show(view) {
    this.placing?.show(view);
    this.drawCurtain();
  }

  /** @param {string} key */
  onKey(key) {
    if (this.placingRoot.isConnected) this.placing?.onKey(key);
  }
}
