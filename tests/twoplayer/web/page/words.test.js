import assert from "node:assert/strict";
import test from "node:test";
import * as words from "../../../../twoplayer/web/page/basics/words.js";
import { beforeSailing } from "../../../../twoplayer/web/page/battle/sailing.js";

/** Return a view after one turn of ours. A shot is like "A1", "A1 Cruiser" or "A1 Cruiser !". */
function after(rule, turn, ...texts) {
  const shots = texts.map((text) => {
    const [cell, ship, sunk] = text.split(" ");
    return { by: "you", round: 1, cell, ship, hit: Boolean(ship), sunk: Boolean(sunk) };
  });
  const you = { ready: true, last_turn: shots.map((shot) => shot.cell) };
  return {
    phase: "playing",
    rules: [rule],
    turn,
    shots,
    you,
    enemy: { name: "Bo", last_turn: [] },
  };
}

for (const [view, news] of [
  [after("salvo", "enemy", "A1", "A2", "A3"), "You missed with all shots."],
  [
    after("salvo", "enemy", "A1 Cruiser !", "B1", "C1 Destroyer !"),
    "You hit at A1 and C1, sinking their Cruiser and Destroyer.",
  ],
  [after("until-miss", "you", "A1 Cruiser", "A2 Cruiser"), "You hit their Cruiser at A2."],
  [after("until-miss", "enemy", "A1 Cruiser", "A2"), "You hit at A1, then missed at A2."],
]) {
  test(news, () => assert.equal(words.newsOf(view), news));
}

test("only the host is told that the other has joined, and not again in a rematch", () => {
  const news = (player, number) =>
    words.newsOf({
      phase: "placing",
      player,
      number,
      you: {},
      enemy: { name: "Bo", joined: true },
    });
  assert.deepEqual([news(1, 1), news(2, 1), news(1, 2)], ["Bo has joined.", "", ""]);
});

test("an offer of a rematch is in the title, and waits for the player", () => {
  const view = { winner: "you", you: {}, enemy: { name: "Bo", wants_rematch: true } };
  assert.deepEqual(
    [words.titleOf(view), words.waitsForPlayer(view)],
    ["Bo offers a rematch", true],
  );
});

test("a save's notes say whose turn it is, and that 21 lines have no order", () => {
  const view = { player: 2, turn: null, next_turn: "enemy", shots: [{ round: 0 }] };
  assert.deepEqual(words.notesOnSave(view, ["mended"]), [
    "You are Player 2. In this save it is the other side’s turn.",
    "This save does not hold the order of its shots, so they cannot be reviewed.",
    "mended",
  ]);
});

test("a long name is shortened for sentences", () => {
  assert.equal(words.shortened("Mary Ann Lee"), "Mary Ann Lee");
  assert.equal(words.shortened("Alexandra Papadopoulos"), "Alexandra");
  assert.equal(words.shortened("Dr Alexandra Papadopoulos"), "Dr Alexand…");
  assert.equal(words.shortened("🚢".repeat(15)), `${"🚢".repeat(10)}…`);
});

test("a miss shows where it fell before a ship sails over it", () => {
  const at = (cells) => ({ ships: [{ cells, heading: "east" }], marks: { A2: ["stale", null] } });
  const before = { turn: "enemy", round: 1, you: at(["A0", "A1"]) };
  const shots = [{ by: "enemy", round: 1, cell: "A2", hit: false }];
  const view = { round: 2, rules: ["moving"], shots, you: at(["A1", "A2"]), enemy: { marks: {} } };
  const { you, targets } = beforeSailing(before, view);
  assert.deepEqual([you.ships[0].cells, you.marks.A2[0], targets], [["A0", "A1"], "miss", []]);
  assert.equal(beforeSailing(before, { ...view, rules: [] }), null);
});
