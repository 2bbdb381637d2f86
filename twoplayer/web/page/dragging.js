// Dragging ships from the dock or about the board, by mouse, pen or finger.

import { placeOf, SIDE, shipOf } from "./board.js";
import { setVariables } from "./dom.js";
import { drawShip } from "./ships.js";

const SLACK = 6; // pixels that a press may wander before it is a drag

/**
 * Watch for drags of elements that have a `data-ship`. The handlers are told of the
 * kind and cell that were grabbed, and of the [column, row] under the pointer, if any.
 */
export function watchDrags(root, board, { grab, hover, drop }) {
  let press = null;
  let towed = null; // during a drag, the picture that follows the pointer off the board

  const placeUnder = ({ clientX, clientY }) => {
    const { left, top, width } = board.grid.getBoundingClientRect();
    const place = [clientX - left, clientY - top].map((at) => Math.floor((SIDE * at) / width));
    return place.every((at) => at >= -1 && at <= SIDE) ? place : null;
  };

  root.addEventListener("pointerdown", (event) => {
    const { ship, cell } = event.target.closest("[data-ship]")?.dataset ?? {};
    press = ship && event.button === 0 ? { ship, cell, x: event.x, y: event.y } : null;
  });

  root.addEventListener("pointermove", (event) => {
    if (event.buttons === 0) press = null;
    if (press && !towed && Math.hypot(event.x - press.x, event.y - press.y) > SLACK) {
      towed = drawShip(shipOf(press.ship));
      towed.classList.add("towed");
      root.setPointerCapture(event.pointerId); // the click that follows then hits no cell
      grab(press.ship, press.cell && placeOf(press.cell));
    }
    const place = placeUnder(event);
    if (towed || event.pointerType === "mouse") hover(place);
    if (towed) setVariables(towed, { x: event.x, y: event.y });
    if (towed && !place) root.append(towed);
    else towed?.remove();
  });

  for (const type of ["pointerup", "pointercancel"]) {
    root.addEventListener(type, (event) => {
      if (towed) drop(type === "pointerup" ? placeUnder(event) : null);
      press = null;
      towed?.remove();
      towed = null;
    });
  }
}
