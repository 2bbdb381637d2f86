// The server's JSON, as types for `tsc --checkJs`. No browser loads this file.
//
// Do not edit it. It is generated from api/schemas.py by the command below, which needs
// a Python that has the tests' requirements.
//
//   python tests/twoplayer/web/page_types.py

/**
 * Leaving a match for good.
 * @typedef {object} Departure
 * @property {number | null} [state] The `state` in which the player agreed to leave. If it is
 *   given, the departure is refused after any change since.
 */

/**
 * A game of the match, which has ended and been followed by a rematch.
 * @typedef {object} EarlierGame
 * @property {number} number
 * @property {"you" | "enemy"} winner
 * @property {"you" | "enemy" | null} resigned
 * @property {number} shots How many both sides fired.
 * @property {number} winners_shots How many of those the winner fired.
 */

/**
 * A game that can be chosen by name.
 * @typedef {object} GameOption
 * @property {string} name
 * @property {string} title
 * @property {string} description
 * @property {Array<string>} rules The names of its house rules, to send when you start the game.
 */

/**
 * A person who takes a seat.
 * @typedef {object} Guest
 * @property {string} [name]
 */

/**
 * How to offer the free seat.
 * @typedef {object} Invitation
 * @property {string} link What follows `#join=` is the bearer token for /api/invitation.
 * @property {string} qr The link as a picture, in a data URL.
 * @property {boolean} loopback_only
 */

/**
 * A seat, as the page stores it.
 * @typedef {object} KeptSeat
 * @property {string} key What the page calls the seat. It is no secret.
 * @property {string} secret
 * @property {number} since When it was taken, in milliseconds since 1970.
 */

/**
 * Some of a browser's seats.
 * @typedef {object} KeptSeats
 * @property {Array<KeptSeat>} seats
 */

/**
 * A mistake that one side made, and what to do instead.
 * @typedef {object} Lesson
 * @property {string} kind The kind of its shots' reason, or `other`.
 * @property {string} text
 * @property {number} times How often the mistake was made.
 * @property {number} step The index of a step that shows it.
 */

/**
 * Anything that a player does.
 * @typedef {object} Move
 * @property {number} state The `state` of the view that you are answering. The move is refused if a
 *   shot or a rematch has come since.
 */

/**
 * How a game is to be played. /api/options lists the levels and the rules.
 * @typedef {object} NewGame
 * @property {string} [name]
 * @property {string | null} [level] The computer's level. Leave it out to invite a friend.
 * @property {Array<string>} [rules]
 * @property {string | null} [partner] The second player's name, if two people are to play on one
 *   device. It may be empty. The one secret then acts for whichever of them is to place or to fire.
 */

/**
 * What an invitation is to.
 * @typedef {object} Offer
 * @property {string} id
 * @property {string} host The name of the player who invites you. It may be empty.
 * @property {Array<string>} rules
 * @property {string} title The game's name, such as "Quick", or else its house rules in words.
 * @property {boolean} from_save Whether the game was uploaded. If so, the host's file shows both
 *   fleets.
 */

/**
 * What a game can be made of.
 * @typedef {object} Options
 * @property {Array<string>} levels
 * @property {Array<GameOption>} games
 * @property {Array<RuleOption>} rules
 * @property {Array<ShipOption>} fleet
 * @property {number} name_length
 * @property {number} save_bytes
 */

/**
 * Some or all of a fleet. It replaces the ships that were sent before.
 * @typedef {object} Placing
 * @property {number} state The `state` of the view that you are answering. The move is refused if a
 *   shot or a rematch has come since.
 * @property {Record<string, [string, string]>} [ships] The two ends of each ship, by its id.
 * @property {boolean} [random] Place the other ships at random.
 * @property {boolean} [ready] Play with this fleet, which must be whole.
 */

/**
 * News that is not part of a view, and so comes in no event.
 * @typedef {object} Presence
 * @property {"here" | "away" | "left"} enemy
 * @property {number} state The latest state. If it has grown, a client with no stream asks for the
 *   view.
 * @property {string | null} trouble Why the computer cannot make its move, if it cannot.
 */

/**
 * Why a request was refused.
 * @typedef {object} Problem
 * @property {string} detail
 */

/**
 * Something on the board that showed a shot to be a poor one.
 * @typedef {object} Reason
 * @property {string} kind wounded, no-fit, touching, off-line or less-room.
 * @property {Array<string>} cells The cells that the step's `why` points to: the hits, the wreck or
 *   the gap.
 */

/**
 * Giving a game up.
 * @typedef {object} Resignation
 * @property {number} state The `state` of the view that you are answering. The move is refused if a
 *   shot or a rematch has come since.
 * @property {boolean} [exact] Refuse it after any change since `state`, such as a friend's joining.
 */

/**
 * The review of both sides.
 * @typedef {object} Reviews
 * @property {SideReview} you
 * @property {SideReview} enemy
 */

/**
 * A house rule. Rules of one group exclude each other.
 * @typedef {object} RuleOption
 * @property {string} name
 * @property {string} group
 * @property {string} title
 * @property {string} explanation
 * @property {Array<string>} excludes The rules that it does not combine with.
 */

/**
 * How to open one's own seat elsewhere.
 * @typedef {object} SeatLink
 * @property {string} link What follows `#seat=` is the seat's secret.
 * @property {string} qr The link as a picture, in a data URL.
 * @property {boolean} loopback_only
 */

/**
 * A ship of the fleet.
 * @typedef {object} ShipOption
 * @property {string} kind
 * @property {number} size
 * @property {string} initial
 */

/**
 * A ship, as far as it is known.
 * @typedef {object} ShipView
 * @property {string} id The kind, with a number if the fleet has several of it, as in "Cruiser 2".
 * @property {string} kind
 * @property {number} size
 * @property {string} initial
 * @property {number | null} health The cells that have not been hit. It is null for an enemy's ship
 *   afloat, in a game where hits do not tell which ship they are on.
 * @property {Array<string>} cells Its cells, from the top left. For an enemy's ship the list is
 *   empty, until the game ends or the ship has sunk and its cells are known.
 * @property {"north" | "south" | "east" | "west" | null} heading The way that it sails, if it can
 *   still sail and you may know that.
 */

/**
 * A shot, with what was announced.
 * @typedef {object} ShotView
 * @property {"you" | "enemy"} by
 * @property {number} round It is 0 for a shot from a 21-line save, which does not record the order.
 * @property {string} cell
 * @property {boolean} hit
 * @property {string | null} ship The kind of ship that was hit, if that was announced.
 * @property {boolean} sunk
 */

/**
 * A player, and their board.
 * @typedef {object} Side
 * @property {Array<ShipView>} ships
 * @property {Record<string, ["miss" | "stale" | "hit" | "sunk", string | null]>} marks
 * @property {Array<string>} clear
 * @property {string} name
 * @property {boolean} joined
 * @property {boolean} ready
 * @property {number} wins
 * @property {boolean} wants_rematch
 * @property {boolean} left Whether the player has left for good, so that no rematch can follow.
 * @property {Array<string>} last_turn The cells that this side fired at last.
 * @property {Statistics | null} statistics It is null until the game has ended.
 */

/**
 * The review of one side's shots. Shots whose order is unknown are left out.
 * @typedef {object} SideReview
 * @property {string} heading Says whose shots these are, as in "Your shots". It may hold a player's
 *   name.
 * @property {string} score `share`, explained in words. It is empty if there is no shot to judge.
 * @property {number} share How much of the best chance on offer the shots took, from 0 to 1.
 * @property {boolean} rough Whether the chances are only rough, as they are with moving ships.
 * @property {string} caveat A sentence that says why they are rough. Otherwise it is empty.
 * @property {Array<Lesson>} lessons Up to three, the most costly first.
 * @property {string} praise A sentence to show if there are shots but no lessons. Otherwise it is
 *   empty.
 * @property {number} hopeless How many of the steps are hopeless.
 * @property {Array<number>} costliest The indexes of up to three steps that gave up the most, the
 *   worst first. A chance that was passed over for several turns is listed once.
 * @property {Array<Step>} steps
 */

/**
 * The totals of one side's shots.
 * @typedef {object} Statistics
 * @property {number} moves
 * @property {number} hits
 * @property {number} misses
 * @property {number} hit_streak
 * @property {number} miss_streak
 */

/**
 * A shot, and what could be known just before it or its salvo.
 * @typedef {object} Step
 * @property {ShotView} shot
 * @property {Waters} waters The board that was fired at, with its ships where they lay then.
 * @property {Array<number>} chances The chance of a hit at each cell, from 0 to 1, in the order A0,
 *   A1 and so on.
 * @property {Array<number>} percents The same chances as whole percentages. Only a certain hit is
 *   100, and only a certain miss is 0.
 * @property {number} chance The chance of the cell that was fired at.
 * @property {number} best The chance that the shot is compared with: that of the best cell which
 *   was not fired at, or `chance` if that is greater. In a salvo, the worst shot is compared with
 *   the best such cell, the second worst with the second best, and so on.
 * @property {string} best_cell The cell whose chance is `best`.
 * @property {Array<number>} salvo The indexes of this step and of those that were fired along with
 *   it.
 * @property {boolean} hopeless Whether the shot could not hit, although another cell was worth
 *   trying.
 * @property {string} grade best; good (nearly the best); costly; lucky (costly, but it hit); spare
 *   (no cell worth trying was left); or winning (part of the salvo that won the game).
 * @property {string} what A sentence that says who fired where, with what chance, and with what
 *   result.
 * @property {string} why One or more sentences that say why the shot was good or poor.
 * @property {string} text `what` and `why`, joined.
 * @property {string} brief A few words on the shot, for a list.
 * @property {string | null} better_cell Where it would have been better to fire, if the grade is
 *   costly or lucky.
 * @property {Reason | null} reason Null unless the shot is costly or lucky, and something on the
 *   board showed it.
 */

/**
 * A seat. Keep its secret: only the same Idempotency-Key gets it again.
 * @typedef {object} Ticket
 * @property {string} secret The bearer token for all routes under /api/game.
 * @property {View} view
 * @property {Array<string>} notes One for each figure of an uploaded save that was wrong, and was
 *   corrected. A last one lists the cells of a salvo that was only begun.
 */

/**
 * All that one player may know.
 * @typedef {object} View
 * @property {string} id The match's id. It is no secret, and gives no access.
 * @property {number} player Your side in a save: 1 or 2.
 * @property {number} number Which game of the match this is. The first is 1.
 * @property {number} state Grows with every change that both players can see.
 * @property {"placing" | "waiting" | "playing" | "ended"} phase An uploaded game is `waiting` until
 *   its guest joins.
 * @property {Array<string>} rules
 * @property {string} title The game's name, such as "Quick", or else its house rules in words.
 * @property {number} size The number of a board's rows, and of its columns.
 * @property {boolean} ships_apart Whether no two ships may touch, even at a corner.
 * @property {string | null} level
 * @property {boolean} one_device Whether two people share the screen. If so, "you" is the one who
 *   is to place or to fire, and during the battle both sides show only what both players may know.
 * @property {Waters | null} covered On one device, during the battle, the board of "you" with all
 *   its ships.
 * @property {number} round 0 until both fleets are ready.
 * @property {"you" | "enemy" | null} turn
 * @property {"you" | "enemy" | null} next_turn Who is to fire when a `waiting` game goes on.
 * @property {number} shots_due How many shots you must fire now. It is 0 when it is not your turn.
 * @property {Array<string>} targets The cells that you may fire at now.
 * @property {Array<string>} needless_targets The targets that touch a sunk ship, in a game where
 *   ships never touch. The server accepts them, but they cannot hit. The list is empty if a salvo
 *   cannot be filled without them.
 * @property {"you" | "enemy" | null} winner
 * @property {"you" | "enemy" | null} resigned
 * @property {boolean} called_off Whether the host gave the game up before anyone had joined it.
 * @property {Side} you
 * @property {Side} enemy
 * @property {Array<ShotView>} shots
 * @property {Invitation | null} invitation
 */

/**
 * All the shots that are due.
 * @typedef {object} Volley
 * @property {number} state The `state` of the view that you are answering. The move is refused if a
 *   shot or a rematch has come since.
 * @property {Array<string>} cells
 */

/**
 * One side's board.
 * @typedef {object} Waters
 * @property {Array<ShipView>} ships
 * @property {Record<string, ["miss" | "stale" | "hit" | "sunk", string | null]>} marks For each
 *   cell fired at: the result, and any announced kind of ship.
 * @property {Array<string>} clear The untried cells that touch a sunk ship, in a game where ships
 *   never touch. They must be empty, but may be fired at.
 */

export {};
