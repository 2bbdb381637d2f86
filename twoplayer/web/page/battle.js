// The battle: aiming and firing, both boards, and the log.

import { fill, make, tell } from "./dom.js";
import { Waters } from "./waters.js";
import { count, deedOf, rivalOf } from "./words.js";

const MOST_EFFECTS = 10; // of the shots that were missed while away

/** Fill the stage, and return the function that shows a view in it. */
export function battleStage(root, table) {
  const parts = fill(root, "battle");
  const theirs = new Waters(parts.enemy, "enemy", aim);
  const ours = new Waters(parts.you, "you");
  let view = null;
  let answered = null;
  let aimed = [];

  /** Fire at a cell; or, in a salvo, add it or take it back. */
  function aim(cell, byKey) {
    if (!view.targets.includes(cell)) {
      tell(view.turn === "you" ? `You have already fired at ${cell}.` : "It is not your turn.");
      return;
    }
    if (view.shots_due === 1) {
      fire([cell]);
      return;
    }
    if (aimed.includes(cell)) aimed = aimed.filter((each) => each !== cell);
    else if (aimed.length < view.shots_due) aimed.push(cell);
    else tell("That is one too many. Press a chosen cell to take it back.");
    showAim();
    if (byKey && aimed.length === view.shots_due) parts.fire.focus();
  }

  /** Fire all the shots that are due, unless this view has had its answer. */
  function fire(cells) {
    if (answered === view) return;
    answered = view;
    table.move("shots", { cells }).catch((error) => {
      answered = null;
      tell(error.message);
    });
  }

  /** Show the enemy's waters, with the cells that may be fired at and those named. */
  function showAim() {
    theirs.show(view, (cell) => [aimed.includes(cell) && "aimed at"]);
    theirs.board.highlight("target", view.targets);
    theirs.board.highlight("aimed", aimed);
    const lacking = view.shots_due - aimed.length;
    const salvo = view.shots_due > 1;
    if (view.turn === "you") parts.salvo.hidden = !salvo;
    parts.fire.disabled = !salvo || lacking > 0;
    if (!salvo) parts.fire.textContent = "Stand by";
    else if (lacking > 0) parts.fire.textContent = `Choose ${count(lacking, "target")}`;
    else parts.fire.textContent = `Fire ${aimed.length} shots`;
  }

  parts.salvo.hidden = true;
  parts.fire.onclick = () => {
    theirs.board.focus();
    fire(aimed);
  };

  return (next) => {
    const fresh = next.shots.slice(view?.shots.length ?? 0);
    const landing = view ? fresh.slice(-MOST_EFFECTS) : [];
    if (!view) theirs.board.focus();
    view = next;
    if (fresh.length > 0) aimed = [];
    if (landing.length > 0) tell("");
    showAim();
    ours.show(view);
    parts.enemy.classList.toggle("active", view.turn === "you");
    parts.you.classList.toggle("active", view.turn === "enemy");
    theirs.board.splash(landing.filter((shot) => shot.by === "you"));
    ours.board.splash(landing.filter((shot) => shot.by === "enemy"));
    parts.log.prepend(...fresh.map((shot) => entryOf(shot, view)).reverse());
  };
}

/** Make a shot's line in the log. */
function entryOf(shot, view) {
  const who = make("b", {}, shot.by === "you" ? "You" : rivalOf(view));
  const deed = ` ${deedOf(shot)}${shot.round ? "" : ", at some time before the save"}`;
  return make("li", { className: shot.ship ? "struck" : "" }, who, deed);
}
