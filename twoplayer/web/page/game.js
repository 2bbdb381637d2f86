// One game's frame: its status, its invitation, and the stage that its phase calls for.

import { call } from "./api.js";
import { battleStage } from "./battle.js";
import { attempt, confirmResigning, fill, make, setText, sleep } from "./dom.js";
import { endingStage } from "./ending.js";
import { follow } from "./live.js";
import { placingStage } from "./placing.js";
import { allSeats } from "./seats.js";
import { capital, explain, headlineOf, newsOf, rivalOf, titlesOf } from "./words.js";

// A stage fills an element, and returns the function that shows each view in it.
const STAGES = {
  placing: placingStage,
  waiting: battleStage,
  playing: battleStage,
  ended: endingStage,
};
const COMPUTER_PAUSE = 600; // so that one shot is seen to land before the next
const LAST_LOOK = 1300;

/** Show a seat's game until the player has left. */
export async function showGame(root, key, left) {
  const seat = allSeats().find((each) => each.key === key);
  if (!seat) throw new Error("This browser has no seat in that game. Ask for an invitation.");
  const table = new Table(root, seat.secret, left);
  await follow(seat.secret, (view) => table.receive(view), left);
}

/** What a player sits at. Views may come twice or out of order; it shows each once. */
class Table {
  constructor(root, secret, left) {
    this.parts = fill(root, "game");
    this.secret = secret;
    this.left = left;
    this.newestState = -1;
    this.queue = Promise.resolve();
    this.parts.resign.onclick = () => attempt(this.parts.resign, () => this.resign());
    this.parts.copy.onclick = () => copyLink(this.parts);
  }

  /** Make a move in answer to the view on show, and return the view that follows. */
  async move(path, details = {}) {
    const view = await call(`game/${path}`, this.secret, { state: this.view.state, ...details });
    this.receive(view);
    return view;
  }

  /** Resign, after asking. */
  async resign() {
    if (await confirmResigning("Resign this game?")) await this.move("resignation");
  }

  /** Queue a view to be shown, if it is news. */
  receive(view) {
    if (view.state <= this.newestState) return;
    this.newestState = view.state;
    this.queue = this.queue.then(() => this.present(view)).catch(reportError);
  }

  /** Show a view, with the pauses that let a person follow the shots. */
  async present(view) {
    const before = this.view;
    if (view.level && before?.turn === "enemy") await pause(COMPUTER_PAUSE);
    if (before?.turn && view.winner && !view.resigned) {
      this.showStage(view);
      await pause(LAST_LOOK);
    }
    if (this.left.aborted) return;
    this.view = view;
    this.showFrame(view);
    if (view.phase !== before?.phase || gameOf(view) !== gameOf(before)) {
      const root = make("div");
      this.parts.stage.replaceChildren(root);
      root.closest("main").focus(); // what had the focus may just have gone
      this.showStage = STAGES[view.phase](root, this);
      scrollTo(0, 0);
    }
    this.showStage(view);
  }

  /** Show all that surrounds the stage. */
  showFrame(view) {
    const { parts } = this;
    document.title = `${headlineOf(view)} · Battleship`;
    setText(parts.headline, headlineOf(view));
    setText(parts.news, newsOf(view));
    parts.status.classList.toggle("due", view.turn === "you" || view.winner === "you");
    parts.score.replaceChildren(
      make("span", {}, view.you.name || "You"),
      make("b", {}, ` ${view.you.wins} – ${view.enemy.wins} `),
      make("span", {}, view.level ? capital(view.level) : rivalOf(view)),
    );
    if (view.resigned && !view.enemy.joined) parts.score.replaceChildren();
    parts.resign.hidden = view.phase === "ended";
    parts.summary.textContent = `Rules: ${titlesOf(view.rules)}`;
    parts.rules.replaceChildren(...explain(view.rules).map((text) => make("li", {}, text)));
    parts.invitation.hidden = !view.invitation;
    if (view.invitation) {
      parts.link.value = view.invitation.link;
      parts.qr.src = view.invitation.qr;
      parts.loopback.hidden = !view.invitation.loopback_only;
    }
  }
}

/** Count the games of a match, up to a view's own. */
function gameOf(view) {
  return view.you.wins + view.enemy.wins + (view.winner ? 0 : 1);
}

/** Wait, unless nobody is looking. */
function pause(time) {
  return document.hidden ? null : sleep(time);
}

/** Copy the invitation. The newer way to do so is not offered without TLS. */
function copyLink({ link, copy }) {
  link.select();
  if (document.execCommand("copy")) copy.textContent = "Copied";
}
