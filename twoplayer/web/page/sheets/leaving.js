// Resigning, and removing a game from the home page. Each asks first, and says what will happen.
//
// These requests are sent only once. If they were sent again and again, as other moves are,
// a player could resign minutes later, or leave the page and not know whether they had.
//
// Each names the state that the player agreed to. If a friend joins just then, say, the server
// refuses it, and the player is asked the new question.

import { nameOf, rivalOf } from "../basics/words.js";
import { call, hasStatus, isGone, Outage } from "../data/api.js";
import { forgetSeat } from "../data/seats.js";
import { answerButton, ask, showNotes, showSheet } from "./dialogs.js";
import { fillInLink } from "./sharing.js";

/** @import { Question } from "./dialogs.js" */
/** @import { Seat } from "../data/seats.js" */
/** @import { Table } from "../game/table.js" */
/** @import { SeatLink, View } from "../data/types.js" */

/**
 * Return what will happen if the player gives up a game that has not ended.
 * @param {View} view
 */
function outcomeOfResigning(view) {
  if (!view.enemy.joined) return "Nobody has joined, and the invitation will stop working.";
  if (view.level) return "You lose, and the computer wins.";
  if (view.one_device) return `${nameOf(view, "you")} loses, and ${rivalOf(view)} wins.`;
  if (view.phase === "placing") return `You lose, and ${rivalOf(view)} wins.`;
  return `You lose. ${rivalOf(view)} wins and sees your fleet.`;
}

/**
 * Resign, after asking.
 * @param {Table} table
 * @returns {Promise<void>}
 */
export async function resign(table) {
  const { view } = table;
  const title = view.one_device ? `${nameOf(view, "you")}, resign this game?` : "Resign this game?";
  const answer = await ask("resigning", {
    title: view.enemy.joined ? title : "Call this game off?",
    outcome: outcomeOfResigning(view),
    decline: "Keep playing",
    answers: { resign: view.enemy.joined ? "Resign" : "Call it off" },
  });
  if (!answer) return;
  try {
    // If the enemy fires at the same moment, the resignation is out of date and is made again.
    while (table.newest.number === view.number && !table.newest.winner) {
      if (outcomeOfResigning(table.newest) !== outcomeOfResigning(view)) {
        await table.queue;
        return await resign(table);
      }
      await table.move("resignation", { exact: true }, call);
    }
  } catch (error) {
    if (!(error instanceof Outage)) throw error;
    if (table.left.aborted || table.newest.winner) return;
    const doubt = "The resignation may or may not have arrived. The game will show which.";
    showNoAnswer(doubt, "resigning");
  }
}

/**
 * Return the question to ask before a game is removed. It offers some of these answers:
 * - "leave" tells the server, which ends the match.
 * - "forget" tells nobody, so the match goes on. The player is given a link back to it.
 * - "drop" tells nobody either. It is for a match that is over already.
 * @param {View | null} view It is null if the server no longer has the game.
 * @returns {Omit<Question, "decline">}
 */
export function removalQuestion(view) {
  const title = "Remove this game?";
  const noReview = "You will no longer be able to review it.";
  if (!view) {
    return { title, outcome: "The server no longer has it.", answers: { drop: "Remove it" } };
  }
  if (view.one_device) {
    const outcome = "The match ends for both players, with its score and its reviews.";
    const answer = view.winner ? "drop" : "leave";
    return { title, outcome, answers: { [answer]: "Remove it" } };
  }
  const rival = rivalOf(view);
  const isOpenToFriend = view.enemy.joined && !view.level && !view.enemy.left && !view.you.left;
  if (view.winner && !isOpenToFriend) {
    const why = view.enemy.left ? `${rival} has left.` : "It is over.";
    const outcome = view.shots.length > 0 ? `${why} ${noReview}` : why;
    return { title, outcome, answers: { drop: "Remove it" } };
  }
  const forget = "Only forget it on this device";
  if (view.winner) {
    const outcome = `${rival} is told that you have left, and there can be no rematch.`;
    return { title: "Leave this match?", outcome, answers: { leave: "Leave the match", forget } };
  }
  const outcome = outcomeOfResigning(view);
  if (!view.enemy.joined) {
    return { title: "Call this game off?", outcome, answers: { leave: "Call it off" } };
  }
  const leave = "Resign and leave";
  return {
    title: "Leave this game?",
    outcome,
    answers: view.level ? { leave } : { leave, forget },
  };
}

/**
 * Remove a game from this device, after asking.
 * @param {Seat} seat
 * @param {View | null} view It is null if the server no longer has the game.
 * @param {string} subject Which game it is, in words.
 * @returns {Promise<void>}
 */
export async function removeGame(seat, view, subject) {
  const answer = await ask(seat.key, { ...removalQuestion(view), subject, decline: "Keep it" });
  if (!answer) return;
  try {
    const changed = answer === "leave" && view ? await leave(seat, view) : null;
    if (changed) return await removeGame(seat, changed, subject);
    if (answer === "forget" && !(await offerLinkBack(seat))) return;
  } catch (error) {
    if (error instanceof Outage) {
      const doubt = answer === "leave" ? "Your request may or may not have arrived. " : "";
      showNoAnswer(`${doubt}The game is still in your list.`);
      return;
    }
    if (!isGone(error)) throw error;
  }
  forgetSeat(seat);
}

/**
 * Leave a match, and return null. But if that would no longer do what the player agreed to,
 * stay, and return the view that shows why.
 * @param {Seat} seat
 * @param {View} agreed
 */
async function leave({ secret }, agreed) {
  let view = agreed;
  const { outcome } = removalQuestion(agreed);
  while (view.number === agreed.number && removalQuestion(view).outcome === outcome) {
    try {
      await call("game/departure", { secret, body: { state: view.state } });
      return null;
    } catch (error) {
      if (!hasStatus(error, 409)) throw error;
      view = await call("game", { secret });
    }
  }
  return view;
}

/**
 * Show the link that brings a seat back. Tell whether the player still wants it forgotten.
 * @param {Seat} seat
 */
async function offerLinkBack(seat) {
  /** @type {SeatLink} */
  const link = await call("game/link", { secret: seat.secret });
  const { parts, closed } = showSheet("sharing");
  parts.title.textContent = "Keep this link";
  parts.advice.textContent =
    "The match goes on, and nobody is told. Only this link brings your seat back. Keep it private.";
  fillInLink(parts, link);
  parts.close.textContent = "Keep the game";
  parts.close.after(answerButton("forget", "Forget it on this device"));
  return (await closed) === "forget";
}

/**
 * Say that a request got no answer, and will not be sent again.
 * @param {string} consequence
 * @param {string} [topic]
 */
export function showNoAnswer(consequence, topic) {
  showNotes("The server did not answer", [consequence], topic);
}
