import assert from "node:assert/strict";
import test from "node:test";
import { allCells } from "../../../../twoplayer/web/page/board/cells.js";
import { Draft } from "../../../../twoplayer/web/page/placing/draft.js";
import { Hand } from "../../../../twoplayer/web/page/placing/hand.js";

const split = (cells) => cells.split(" ").filter(Boolean);
const put = (id, cells) => ({ kind: "put", id, cells: split(cells) });
const shownIn = (draft) => draft.ships.map((ship) => draft.cellsOf(ship).join(" "));

/** Return the ships of a view, which are on a board of six by six. */
function fleet(big = "", small = "") {
  return [
    { id: "Big", kind: "Big", size: 3, cells: split(big) },
    { id: "Small", kind: "Small", size: 2, cells: split(small) },
  ];
}

test("moves show at once, and are sent one by one", () => {
  const draft = new Draft(fleet());
  draft.pending.push(put("Big", "A3 A4 A5"), put("Small", "C0 C1"));
  assert.deepEqual(shownIn(draft), ["A3 A4 A5", "C0 C1"]);
  assert.deepEqual(draft.request().ships, { Big: ["A3", "A5"] });
  draft.grant(fleet("A3 A4 A5"));
  assert.deepEqual(draft.request().ships, { Big: ["A3", "A5"], Small: ["C0", "C1"] });
});

test("a refused move takes the later ones with it, and so never leads to Ready", () => {
  const draft = new Draft(fleet("A0 A1 A2", "C0 C1"));
  draft.pending.push(put("Big", "F0 F1 F2"), { kind: "ready" });
  draft.refuse();
  assert.deepEqual([shownIn(draft), draft.pending], [["A0 A1 A2", "C0 C1"], []]);
});

test("Random and Shuffle keep what was placed by hand, and Undo steps back", () => {
  const draft = new Draft(fleet("A0 A1 A2"));
  for (const small of ["C0 C1", "E4 F4"]) {
    draft.pending.push({ kind: "random" });
    assert.deepEqual(draft.request(), { ships: { Big: ["A0", "A2"] }, random: true, ready: false });
    draft.grant(fleet("A0 A1 A2", small));
  }
  draft.pending.push({ kind: "clear" }, { kind: "undo" }, { kind: "undo" });
  assert.deepEqual(shownIn(draft), ["A0 A1 A2", "C0 C1"]);
});

test("Shuffle moves every ship if all were placed by hand", () => {
  const draft = new Draft(fleet("A0 A1 A2", "C0 C1"));
  draft.pending.push({ kind: "random" });
  assert.deepEqual(draft.request().ships, {});
});

test("another tab is followed, but never over a move that is on its way", () => {
  const draft = new Draft(fleet());
  draft.follow(fleet("B0 B1 B2"));
  draft.pending.push(put("Small", "E0 E1"));
  draft.follow(fleet());
  assert.deepEqual(shownIn(draft), ["B0 B1 B2", "E0 E1"]);
});

test("wherever a ship lies, two taps on any of its cells leave it as it was", () => {
  for (const start of allCells(6)) {
    for (const grip of [0, 1, 2]) {
      const draft = new Draft(fleet());
      const hand = new Hand(draft, 6, false);
      const tap = (cell) => {
        const plan = hand.planForTap(cell);
        hand.noteDone(plan);
        draft.pending.push({ kind: "put", id: plan.ship.id, cells: plan.cells });
        return plan.cells;
      };
      const cells = tap(start);
      assert.notDeepEqual(tap(cells[grip]), cells);
      assert.deepEqual(tap(cells[grip]), cells);
    }
  }
});
