// What the page says. These functions only turn data into text.

/** @import { EarlierGame, RuleOption, ShotView, View } from "../data/types.js" */

/** @typedef {ShotView["by"]} Who A side, as the player calls it: "you" or "enemy". */

const LONGEST_NAME = 12; // characters of a name that fit into a sentence on a phone
export const SAILED = "Every ship that was not hit has sailed.";

/** @param {string} text */
export function capital(text) {
  return text[0].toUpperCase() + text.slice(1);
}

/**
 * Return "1 shot", "2 shots" and the like.
 * @param {number} number
 * @param {string} thing
 */
export function count(number, thing) {
  return number === 1 ? `1 ${thing}` : `${number} ${thing}s`;
}

/**
 * Return "A", "A and B" or "A, B and C".
 * @param {string[]} texts
 */
export function listed(texts) {
  return new Intl.ListFormat("en-GB").format(texts);
}

/** @param {ShotView} shot */
export function resultOf({ hit, sunk }) {
  if (sunk) return "sunk";
  return hit ? "hit" : "miss";
}

/**
 * Return a name that fits into a sentence. "Alexandra Papadopoulos" becomes "Alexandra".
 * If the first word is too long or too short to serve, the name is cut off.
 * @param {string} name
 */
export function shortened(name) {
  const characters = [...name];
  if (characters.length <= LONGEST_NAME) return name;
  const [firstWord] = name.split(" ");
  if (firstWord.length > 3 && firstWord.length <= LONGEST_NAME) return firstWord;
  const start = characters.slice(0, LONGEST_NAME - 2).join("");
  return `${start.trimEnd()}…`;
}

/**
 * Return the other player's whole name.
 * @param {View} view
 */
export function fullRivalOf(view) {
  if (view.level) return `${capital(view.level)} computer`;
  return view.enemy.name || "Your friend";
}

/**
 * Return what to call the other player in a sentence.
 * @param {View} view
 */
export function rivalOf(view) {
  if (view.one_device) return shortNameOf(view, "enemy");
  return view.level ? fullRivalOf(view) : shortened(fullRivalOf(view));
}

/**
 * Return a side's name, shortened unless the two would then be alike.
 * @param {View} view
 * @param {Who} side
 */
export function shortNameOf(view, side) {
  const areAlike = shortened(view.you.name) === shortened(view.enemy.name);
  return areAlike && view.one_device ? view[side].name : shortened(view[side].name);
}

/**
 * Return what to call a side in a sentence. Two people on one device are both named.
 * @param {View} view
 * @param {Who} side
 */
export function nameOf(view, side) {
  if (side === "enemy") return rivalOf(view);
  return view.one_device ? shortNameOf(view, "you") : "You";
}

/**
 * Return whose something is, as in "Your" or "Bo’s".
 * @param {View} view
 * @param {Who} side
 */
export function whose(view, side) {
  if (side === "you" && !view.one_device) return "Your";
  return view.level ? "The computer’s" : `${nameOf(view, side)}’s`;
}

/**
 * Return the two sides in the order in which a score gives them. On one device "you" changes
 * with each turn, so there Player 1 comes first.
 * @param {View} view
 * @returns {Who[]}
 */
export function sidesInOrder(view) {
  return view.one_device && view.player === 2 ? ["enemy", "you"] : ["you", "enemy"];
}

/**
 * @typedef {object} Summary What the home page says of a game.
 * @property {string} players
 * @property {string} label Follows "the game", as in "against Bo".
 * @property {string} score
 * @property {string} state
 * @property {boolean} isDue Whether it is for the player to act.
 * @property {boolean} hasEnded
 */

/**
 * @param {View} view
 * @returns {Summary}
 */
export function summaryOf(view) {
  const [first, second] = sidesInOrder(view).map((side) => view[side]);
  const players = view.one_device ? `${first.name} and ${second.name}` : fullRivalOf(view);
  const hasLeft = view.enemy.left && !view.one_device;
  const state = hasLeft ? `${rivalOf(view)} has left` : titleOf(view);
  const round = view.turn ? ` · round ${view.round}` : "";
  return {
    players,
    label: `${view.one_device ? "of" : "against"} ${players}`,
    score: view.enemy.joined ? ` · ${first.wins}–${second.wins}` : "",
    state: `${state}${round} · ${view.title}`,
    isDue: waitsForPlayer(view),
    hasEnded: view.winner !== null,
  };
}

/**
 * Tell whether it is for the player to act: to place ships, to fire, or to answer an offer.
 * @param {View} view
 */
export function waitsForPlayer({ turn, winner, you, enemy }) {
  if (winner) return enemy.wants_rematch;
  return turn === "you" || !you.ready;
}

/**
 * Return the few words that say where a game stands.
 * @param {View} view
 */
export function headlineOf(view) {
  const rival = rivalOf(view);
  if (view.phase === "ended") {
    if (view.called_off) return "Game called off";
    if (view.one_device && view.winner) return `${nameOf(view, view.winner)} wins!`;
    return view.winner === "you" ? "You win!" : `${rival} wins`;
  }
  if (view.turn) return view.turn === "you" ? `${whose(view, "you")} turn` : `${rival}’s turn`;
  if (view.one_device) return `${whose(view, "you")} fleet`;
  if (!view.you.ready) return "Place your fleet";
  return view.enemy.joined ? `${rival} is placing ships` : "Waiting for a friend";
}

/**
 * Return what a curtain says, when two people share a device and one is to see their fleet.
 * @param {View} view
 */
export function curtainOf(view) {
  return {
    title: `For ${nameOf(view, "you")} only`,
    advice: `${nameOf(view, "enemy")}, please look away.`,
  };
}

/**
 * Return the words for a game's tab, and for its row on the home page.
 * @param {View} view
 */
export function titleOf(view) {
  return view.enemy.wants_rematch ? `${rivalOf(view)} offers a rematch` : headlineOf(view);
}

/**
 * Return the latest news of a game, which stands under the headline.
 * @param {View} view
 */
export function newsOf(view) {
  if (view.phase === "ended") return newsOfEnding(view);
  if (view.phase === "waiting") return whoFiresNext(view);
  if (view.phase === "playing") return newsOfBattle(view);
  if (!view.enemy.joined) return "Nobody has joined yet.";
  if (view.you.ready) return "Your fleet is ready.";
  if (view.level || view.one_device) return "";
  if (view.enemy.ready) return `${rivalOf(view)} is ready.`;
  // That someone has joined is news only to the host, and only before the first game.
  return view.player === 1 && view.number === 1 ? `${rivalOf(view)} has joined.` : "";
}

/**
 * Return what the latest shots did. Before the first shot, say what to do.
 * @param {View} view
 */
function newsOfBattle(view) {
  const isTheirsLast = view.shots.at(-1)?.by === "enemy";
  // On one device, both have just watched the turn before.
  const ours = view.one_device && isTheirsLast ? "" : lastTurnOf(view, "you");
  const theirs = isTheirsLast ? lastTurnOf(view, "enemy") : "";
  if (ours || theirs) return [ours, theirs, sailingOf(view)].filter(Boolean).join(" ");
  if (view.turn !== "you") return "Stand by.";
  if (view.shots_due > 1) return `Choose ${view.shots_due} cells, then press Fire.`;
  return `Fire into ${view.one_device ? whose(view, "enemy") : "the enemy’s"} waters.`;
}

/**
 * Return a sentence on the sailing at the end of the last round, until the player fires again.
 * @param {View} view
 */
function sailingOf(view) {
  if (!view.rules.includes("moving") || view.round < 2) return "";
  const inThisRound = view.shots.filter((shot) => shot.round === view.round);
  if (view.one_device) return inThisRound.length === 0 ? SAILED : "";
  const hasFired = inThisRound.some((shot) => shot.by === "you");
  const canSail = view.you.ships.some((ship) => ship.heading);
  return canSail && !hasFired ? "Your ships have sailed." : "";
}

/**
 * Return how a game ended, or who wants another.
 * @param {View} view
 */
function newsOfEnding(view) {
  const rival = rivalOf(view);
  if (view.you.left) return "You have left this match.";
  if (view.enemy.left) return `${rival} has left this match.`;
  if (view.enemy.wants_rematch) return `${rival} offers a rematch.`;
  if (view.you.wants_rematch) return "You have offered a rematch.";
  if (view.called_off) return "Nobody had joined.";
  if (view.resigned) return `${nameOf(view, view.resigned)} resigned.`;
  const shots = count(view.shots.filter((shot) => shot.by === view.winner).length, "shot");
  return `${capital(ownerOfTarget(view, view.winner))} fleet was sunk in ${shots}.`;
}

/**
 * Return who fires next in a game that has come from a save.
 * @param {View} view
 */
function whoFiresNext(view) {
  const isYours = (view.turn ?? view.next_turn) === "you";
  if (view.one_device) return `In this save it is ${whose(view, "you")} turn.`;
  return `In this save it is ${isYours ? "your" : "the other side’s"} turn.`;
}

/**
 * Return the paragraphs to show when a save has just been opened.
 * @param {View} view
 * @param {string[]} serversNotes
 */
export function notesOnSave(view, serversNotes) {
  const side = view.level || view.one_device ? "" : `You are Player ${view.player}. `;
  let state = whoFiresNext(view);
  if (view.phase === "placing") state = "Its fleets were still being placed.";
  if (view.winner) state = "This game has ended.";
  const notes = [side + state];
  if (view.shots.some((shot) => shot.round === 0)) {
    notes.push("This save does not hold the order of its shots, so they cannot be reviewed.");
  }
  return [...notes, ...serversNotes];
}

/**
 * Return a sentence on one side's latest turn, or "" if it has had none.
 * @param {View} view
 * @param {Who} side
 */
function lastTurnOf(view, side) {
  const length = view[side].last_turn.length;
  if (length === 0) return "";
  const shots = view.shots.filter((shot) => shot.by === side).slice(-length);
  const last = shots[shots.length - 1];
  const who = nameOf(view, side);
  if (shots.length === 1) return `${who} ${deedOf(view, last)}.`;
  if (view.rules.includes("salvo")) return `${who} ${tallyOf(view, shots)}.`;
  // Otherwise the rule is "fire until you miss", and the turn may still be going on.
  if (view.turn === side) return `${who} ${deedOf(view, last)}.`;
  return `${who} ${tallyOf(view, shots.slice(0, -1))}, then ${deedOf(view, last)}.`;
}

/**
 * Return what several shots did, as in "hit at A1 and C1, sinking their Cruiser".
 * @param {View} view
 * @param {ShotView[]} shots
 */
function tallyOf(view, shots) {
  const hits = shots.filter((shot) => shot.hit);
  if (hits.length === 0) return `missed with ${shots.length === 2 ? "both" : "all"} shots`;
  const cells = listed(hits.map((shot) => shot.cell));
  const tally = hits.length > 3 ? `hit ${hits.length} times` : `hit at ${cells}`;
  const sunk = hits.filter((shot) => shot.sunk).map((shot) => String(shot.ship));
  if (sunk.length === 0) return tally;
  if (sunk.length > 2) return `${tally}, sinking ${sunk.length} ships`;
  return `${tally}, sinking ${ownerOfTarget(view, shots[0].by)} ${listed(sunk)}`;
}

/**
 * Return whose ships a side fires at, as in "their".
 * @param {View} view
 * @param {Who | null} shooter
 */
function ownerOfTarget(view, shooter) {
  if (view.one_device) return whose(view, shooter === "you" ? "enemy" : "you");
  return shooter === "you" ? "their" : "your";
}

/**
 * Return what a shot did, as in "sank your Carrier at B7".
 * @param {View} view
 * @param {ShotView} shot
 */
export function deedOf(view, shot) {
  if (!shot.hit) return `missed at ${shot.cell}`;
  if (!shot.ship) return `hit at ${shot.cell}`;
  const ship = `${ownerOfTarget(view, shot.by)} ${shot.ship}`;
  return `${shot.sunk ? "sank" : "hit"} ${ship} at ${shot.cell}`;
}

/**
 * Return a line on one of a match's earlier games. It counts the shots as the ending did.
 * @param {View} view
 * @param {EarlierGame} game
 */
export function earlierGameOf(view, { number, winner, resigned, winners_shots }) {
  const who = nameOf(view, winner);
  const how = resigned ? "by resignation" : `in ${count(winners_shots, "shot")}`;
  return `Game ${number}: ${who} won ${how}`;
}

/**
 * Return a paragraph on the game, and one on each house rule in force.
 * @param {string[]} names The rules in force.
 * @param {RuleOption[]} allRules
 */
export function explainRules(names, allRules) {
  const basics = "Take turns to fire. Sink the enemy’s whole fleet to win.";
  if (names.length === 0) return [`${basics} Every hit names its ship, and ships may touch.`];
  const rules = allRules.filter((rule) => names.includes(rule.name));
  return [basics, ...rules.map((rule) => `${capital(rule.title)}: ${rule.explanation}`)];
}
