// The JSON that the server sends, as types for `tsc --checkJs`. No browser loads this file.
// The server's /openapi.json explains each field. Only those that the page uses are here.

/** @typedef {"you" | "enemy"} Who */

/**
 * A ship, as far as the player knows it.
 * @typedef {object} ShipView
 * @property {string} id Such as "Carrier", or "Cruiser 2" in a fleet with two Cruisers.
 * @property {string} kind
 * @property {number} size
 * @property {string} initial
 * @property {number | null} health It is null if hits do not tell which ship they are on.
 * @property {string[]} cells From the top left. It is empty if they are not known.
 * @property {"north" | "south" | "east" | "west" | null} heading
 */

/**
 * @typedef {object} ShotView
 * @property {Who} by
 * @property {number} round It is 0 if the shot comes from a save that holds no order.
 * @property {string} cell
 * @property {boolean} hit
 * @property {string | null} ship The kind that was announced.
 * @property {boolean} sunk
 */

/**
 * @typedef {object} Statistics
 * @property {number} moves
 * @property {number} hits
 * @property {number} misses
 * @property {number} hit_streak
 * @property {number} miss_streak
 */

/** @typedef {["miss" | "stale" | "hit" | "sunk", string | null]} Mark A result, and a kind. */

/**
 * One side's board.
 * @typedef {object} Waters
 * @property {ShipView[]} ships
 * @property {Record<string, Mark>} marks For each cell that has been fired at.
 * @property {string[]} clear The untried cells that touch a sunk ship, where ships lie apart.
 */

/**
 * A player, and their board.
 * @typedef {object} Side
 * @property {ShipView[]} ships
 * @property {Record<string, Mark>} marks
 * @property {string[]} clear
 * @property {string} name
 * @property {boolean} joined
 * @property {boolean} ready
 * @property {number} wins
 * @property {boolean} wants_rematch
 * @property {boolean} left
 * @property {string[]} last_turn The cells that this side fired at last.
 * @property {Statistics | null} statistics It is null until the game has ended.
 */

/**
 * An invitation, or a link to the player's own seat.
 * @typedef {object} SeatLink
 * @property {string} link
 * @property {string} qr
 * @property {boolean} loopback_only
 */

/**
 * All that one player may know of a game.
 * @typedef {object} View
 * @property {string} id
 * @property {number} player
 * @property {number} number Which game of the match this is, from 1.
 * @property {number} state It grows with every change that both players can see.
 * @property {"placing" | "waiting" | "playing" | "ended"} phase
 * @property {string[]} rules
 * @property {string} title
 * @property {boolean} ships_apart
 * @property {number} size
 * @property {string | null} level
 * @property {number} round
 * @property {Who | null} turn
 * @property {Who | null} next_turn
 * @property {number} shots_due
 * @property {string[]} targets
 * @property {string[]} needless_targets The targets at which no ship can be.
 * @property {Who | null} winner
 * @property {Who | null} resigned
 * @property {Side} you
 * @property {Side} enemy
 * @property {ShotView[]} shots
 * @property {SeatLink | null} invitation
 */

/**
 * The server's answer when a player takes a seat.
 * @typedef {object} Ticket
 * @property {string} secret
 * @property {View} view
 * @property {string[]} notes
 */

/**
 * What an invitation is to.
 * @typedef {object} Offer
 * @property {string} host
 * @property {string[]} rules
 * @property {string} title
 * @property {boolean} from_save
 */

/**
 * @typedef {object} Presence
 * @property {"here" | "away" | "left"} enemy
 * @property {number} state
 * @property {string | null} trouble
 */

/**
 * @typedef {object} EarlierGame
 * @property {number} number
 * @property {Who} winner
 * @property {Who | null} resigned
 * @property {number} shots
 */

/**
 * @typedef {object} RuleOption
 * @property {string} name
 * @property {string} title
 * @property {string} explanation
 * @property {string[]} excludes
 */

/**
 * @typedef {object} GameOption
 * @property {string} name
 * @property {string} title
 * @property {string} description
 * @property {string[]} rules
 */

/**
 * What a game can be made of.
 * @typedef {object} Options
 * @property {string[]} levels
 * @property {GameOption[]} games
 * @property {RuleOption[]} rules
 * @property {number} name_length
 * @property {number} save_bytes
 */

/**
 * One shot of a review, and what could be known just before it.
 * @typedef {object} Step
 * @property {ShotView} shot
 * @property {Waters} waters
 * @property {number[]} percents The chance to hit at A0, A1 and so on.
 * @property {number} chance The chance that this shot had, from 0 to 1.
 * @property {number} best The best chance that it could have had.
 * @property {string | null} better_cell It is null unless the shot was a poor choice.
 * @property {number[]} salvo The indexes of this step and of those fired along with it.
 * @property {string} text
 * @property {string} brief
 */

/**
 * @typedef {object} Lesson
 * @property {string} text
 * @property {number} step The index of a step that shows it.
 */

/**
 * @typedef {object} SideReview
 * @property {Lesson[]} lessons
 * @property {string} praise It is empty if there are lessons.
 * @property {string} score
 * @property {boolean} rough
 * @property {string} caveat It is empty unless the chances are rough.
 * @property {number[]} costliest
 * @property {Step[]} steps
 */

/**
 * @typedef {object} Reviews
 * @property {SideReview} you
 * @property {SideReview} enemy
 */

export {};
