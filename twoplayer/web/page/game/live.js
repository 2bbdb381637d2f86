// Keeping a game's screen up to date, through lost connections and restarts of the server.
//
// A browser allows six connections to a server, for all its tabs together, and a stream of
// views holds one of them. So only the three visible tabs that were used last have a stream.
// The others poll, which means that they ask for the view every second or two.
//
// Some proxies hold an answer back until it has ended, and a stream never ends. So if the
// first view of a stream is late, the page polls for the rest of the visit.

import { sleep } from "../basics/dom.js";
import { showOutage, showTrouble } from "../basics/notices.js";
import {
  call,
  hasStatus,
  isGone,
  Outage,
  RETRY_PAUSE,
  Refusal,
  request,
  throwOffline,
} from "../data/api.js";

/** @import { Seat } from "../data/seats.js" */
/** @import { Table } from "./table.js" */
/** @import { Presence, View } from "../data/types.js" */

const STREAMING_TABS = 3;
const POLL_PAUSE = 2000; // milliseconds, as are the next four
const QUICK_POLL_PAUSE = 700; // for a tab that is in use, but whose streams are held back
const LONGEST_START = 3200;
const PRESENCE_PAUSE = 3000;
const LONGEST_SILENCE = 12000; // the server sends something every five seconds
const ON_PURPOSE = "on purpose"; // the reason for ending a stream when nothing has failed

const thisTab = Math.random();
const tabsUsedSince = new Set(); // the other tabs that have been used since this one was
const useChannel = openChannel("battleship"); // each tab says here when it is used
const moveChannel = openChannel("battleship.moves"); // and here when it has made a move
let connection = new AbortController(); // aborting it ends the present stream
let areStreamsHeldBack = false;

/**
 * Return a channel to this browser's other tabs, or null if the browser allows none.
 * @param {string} name
 */
function openChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return null;
  }
}

function isInUse() {
  return !document.hidden && tabsUsedSince.size < STREAMING_TABS;
}

function mayStream() {
  return isInUse() && !areStreamsHeldBack;
}

function endStreamIfNotAllowed() {
  if (!mayStream()) connection.abort(ON_PURPOSE);
}

function announceUse() {
  tabsUsedSince.clear();
  useChannel?.postMessage(thisTab);
}

useChannel?.addEventListener("message", (message) => {
  tabsUsedSince.add(message.data);
  endStreamIfNotAllowed();
});
document.addEventListener("visibilitychange", endStreamIfNotAllowed);
addEventListener("focus", announceUse);
addEventListener("offline", () => connection.abort());

/**
 * Pass on each view of one stream, until the stream ends or falls silent.
 * @param {string} secret
 * @param {(view: View) => void} onView
 * @param {AbortController} controller
 */
async function stream(secret, onView, controller) {
  let watchdog = setTimeout(() => {
    areStreamsHeldBack = true;
    controller.abort(ON_PURPOSE);
  }, LONGEST_START);
  try {
    const { body } = await request("game/events?presence=false", { secret }, controller.signal);
    for await (const line of linesOf(body)) {
      showOutage(null);
      clearTimeout(watchdog);
      watchdog = setTimeout(() => controller.abort(), LONGEST_SILENCE);
      if (line.startsWith("data:")) onView(JSON.parse(line.slice("data:".length)));
    }
  } finally {
    clearTimeout(watchdog);
  }
}

/**
 * Yield each line of an answer as soon as it is whole.
 * @param {Response["body"]} body
 */
async function* linesOf(body) {
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinishedLine = "";
  while (true) {
    const piece = await reader.read().catch(throwOffline);
    if (piece.done) return;
    const lines = (unfinishedLine + piece.value).split("\n");
    unfinishedLine = lines.pop() ?? "";
    yield* lines;
  }
}

/**
 * Pass on a seat's views until the player has left. Throw if the game is gone.
 * @param {string} secret
 * @param {(view: View) => void} onView
 * @param {AbortSignal} left
 */
export async function followViews(secret, onView, left) {
  announceUse();
  left.addEventListener("abort", () => connection.abort(ON_PURPOSE));
  let isServerFull = false; // it has just refused a stream, because it has too many
  while (!left.aborted) {
    const controller = new AbortController();
    connection = controller;
    try {
      if (mayStream() && !isServerFull) {
        await stream(secret, onView, controller);
        await sleep(RETRY_PAUSE);
      } else {
        const view = await call("game", { secret });
        if (left.aborted) return;
        showOutage(null);
        onView(view);
        isServerFull = false;
        await sleep(areStreamsHeldBack && isInUse() ? QUICK_POLL_PAUSE : POLL_PAUSE);
      }
    } catch (error) {
      const isFromRequest = error instanceof Outage || error instanceof Refusal;
      if (!isFromRequest || isGone(error)) throw error;
      if (hasStatus(error, 429) && !isServerFull) {
        isServerFull = true;
      } else if (controller.signal.reason !== ON_PURPOSE) {
        showOutage(error);
        await sleep(RETRY_PAUSE);
      }
    }
  }
}

/**
 * Let this browser's other tabs know that a seat has made a move.
 * @param {Seat} seat
 */
export function tellOtherTabs(seat) {
  moveChannel?.postMessage(seat.key);
}

/**
 * Tell the server every few seconds that the game is open, and show whether the enemy's is.
 * Also fetch what a stream does not bring, such as ships that were placed in another tab.
 * Failed requests are ignored here, because `followViews` reports the same failures.
 * @param {Table} table
 */
export async function keepInTouch(table) {
  const { seat, left } = table;
  /** @param {MessageEvent} message */
  function onMoveInOtherTab(message) {
    if (message.data === seat.key) table.refresh().catch(() => {});
  }
  moveChannel?.addEventListener("message", onMoveInOtherTab, { signal: left });
  while (!left.aborted) {
    await exchangePresence(table).catch(() => {});
    await sleep(PRESENCE_PAUSE);
  }
}

/** @param {Table} table */
async function exchangePresence(table) {
  /** @type {Presence} */
  const presence = await call("game/presence", { secret: table.seat.secret });
  const { you, winner, state } = table.newest;
  const isPlacing = !you.ready && !winner;
  if (isPlacing || presence.state !== state) await table.refresh();
  if (table.left.aborted) return;
  table.frame.showPresence(presence.enemy);
  showTrouble(presence.trouble);
}
