"""The JSON that the routes take and return.

People's bots depend on it. So fields may be added, but none may change its meaning.
The string after a field is its description in /openapi.json.
"""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, with_config
from typing_extensions import TypedDict

from twoplayer.model import NAME_LENGTH, checked_name
from twoplayer.web import limits
from twoplayer.web.matches.match import Phase

Name = Annotated[str, Field(max_length=NAME_LENGTH), AfterValidator(checked_name)]
CellName = Annotated[str, Field(pattern="^[A-Ja-j][0-9]$", examples=["B7"])]
Who = Literal["you", "enemy"]
Heading = Literal["north", "south", "east", "west"]
Mark = tuple[Literal["miss", "stale", "hit", "sunk"], str | None]
Whereabouts = Literal["here", "away", "left"]
_CONFIG = ConfigDict(use_attribute_docstrings=True, extra="forbid")


class _Message(BaseModel):
    """The body of a request or of an answer, which pydantic checks."""

    model_config = _CONFIG


@with_config(_CONFIG)
class _Part(TypedDict):
    """A part of a view. It is a plain dict, because two views are made each shot."""


class Guest(_Message):
    """A person who takes a seat."""

    name: Name = ""


class NewGame(Guest):
    """How a game is to be played. /api/options lists the levels and the rules."""

    level: str | None = None
    """The computer's level. Leave it out to invite a friend."""
    rules: list[str] = []
    partner: Name | None = None
    """The second player's name, if two people are to play on one device. It may be
    empty. The one secret then acts for whichever of them is to place or to fire."""


class Move(_Message):
    """Anything that a player does."""

    state: int
    """The `state` of the view that you are answering. The move is refused if a shot
    or a rematch has come since."""


class Placing(Move):
    """Some or all of a fleet. It replaces the ships that were sent before."""

    ships: dict[str, tuple[CellName, CellName]] = {}
    """The two ends of each ship, by its id."""
    random: bool = False
    """Place the other ships at random."""
    ready: bool = False
    """Play with this fleet, which must be whole."""


class Volley(Move):
    """All the shots that are due."""

    cells: list[CellName]


class Resignation(Move):
    """Giving a game up."""

    exact: bool = False
    """Refuse it after any change since `state`, such as a friend's joining."""


class Departure(_Message):
    """Leaving a match for good."""

    state: int | None = None
    """The `state` in which the player agreed to leave. If it is given, the departure
    is refused after any change since."""


class KeptSeat(_Message):
    """A seat, as the page stores it."""

    key: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{1,40}$")]
    """What the page calls the seat. It is no secret."""
    secret: Annotated[str, Field(pattern="^[A-Za-z0-9_.-]{1,100}$")]
    since: Annotated[int, Field(ge=0, le=10**15)]
    """When it was taken, in milliseconds since 1970."""


class KeptSeats(_Message):
    """Some of a browser's seats."""

    seats: Annotated[list[KeptSeat], Field(max_length=limits.SEATS_IN_COOKIES)]


class Problem(_Message):
    """Why a request was refused."""

    detail: str


class RuleOption(_Message):
    """A house rule. Rules of one group exclude each other."""

    name: str
    group: str
    title: str
    explanation: str
    excludes: list[str]
    """The rules that it does not combine with."""


class ShipOption(_Message):
    """A ship of the fleet."""

    kind: str
    size: int
    initial: str


class GameOption(_Message):
    """A game that can be chosen by name."""

    name: str
    title: str
    description: str
    rules: list[str]
    """The names of its house rules, to send when you start the game."""


class Options(_Message):
    """What a game can be made of."""

    levels: list[str]
    games: list[GameOption]
    rules: list[RuleOption]
    fleet: list[ShipOption]
    name_length: int
    save_bytes: int


class ShipView(_Part):
    """A ship, as far as it is known."""

    id: str
    """The kind, with a number if the fleet has several of it, as in "Cruiser 2"."""
    kind: str
    size: int
    initial: str
    health: int | None
    """The cells that have not been hit. It is null for an enemy's ship afloat, in a
    game where hits do not tell which ship they are on."""
    cells: list[str]
    """Its cells, from the top left. For an enemy's ship the list is empty, until the
    game ends or the ship has sunk and its cells are known."""
    heading: Heading | None
    """The way that it sails, if it can still sail and you may know that."""


class ShotView(_Part):
    """A shot, with what was announced."""

    by: Who
    round: int
    """It is 0 for a shot from a 21-line save, which does not record the order."""
    cell: str
    hit: bool
    ship: str | None
    """The kind of ship that was hit, if that was announced."""
    sunk: bool


class Statistics(_Part):
    """The totals of one side's shots."""

    moves: int
    hits: int
    misses: int
    hit_streak: int
    miss_streak: int


class Waters(_Part):
    """One side's board."""

    ships: list[ShipView]
    marks: dict[str, Mark]
    """For each cell fired at: the result, and any announced kind of ship."""
    clear: list[str]
    """The untried cells that touch a sunk ship, in a game where ships never touch.
    They must be empty, but may be fired at."""


class Side(Waters):
    """A player, and their board."""

    name: str
    joined: bool
    ready: bool
    wins: int
    wants_rematch: bool
    left: bool
    """Whether the player has left for good, so that no rematch can follow."""
    last_turn: list[str]
    """The cells that this side fired at last."""
    statistics: Statistics | None
    """It is null until the game has ended."""


class Invitation(_Part):
    """How to offer the free seat."""

    link: str
    """What follows `#join=` is the bearer token for /api/invitation."""
    qr: str
    """The link as a picture, in a data URL."""
    loopback_only: bool


class SeatLink(_Message):
    """How to open one's own seat elsewhere."""

    link: str
    """What follows `#seat=` is the seat's secret."""
    qr: str
    """The link as a picture, in a data URL."""
    loopback_only: bool


class Presence(_Message):
    """News that is not part of a view, and so comes in no event."""

    enemy: Whereabouts
    state: int
    """The latest state. If it has grown, a client with no stream asks for the view."""
    trouble: str | None
    """Why the computer cannot make its move, if it cannot."""


class EarlierGame(_Message):
    """A game of the match, which has ended and been followed by a rematch."""

    number: int
    winner: Who
    resigned: Who | None
    shots: int
    """How many both sides fired."""
    winners_shots: int
    """How many of those the winner fired."""


class View(_Part):
    """All that one player may know."""

    id: str
    """The match's id. It is no secret, and gives no access."""
    player: int
    """Your side in a save: 1 or 2."""
    number: int
    """Which game of the match this is. The first is 1."""
    state: int
    """Grows with every change that both players can see."""
    phase: Phase
    """An uploaded game is `waiting` until its guest joins."""
    rules: list[str]
    title: str
    """The game's name, such as "Quick", or else its house rules in words."""
    size: int
    """The number of a board's rows, and of its columns."""
    ships_apart: bool
    """Whether no two ships may touch, even at a corner."""
    level: str | None
    one_device: bool
    """Whether two people share the screen. If so, "you" is the one who is to place or
    to fire, and during the battle both sides show only what both players may know."""
    covered: Waters | None
    """On one device, during the battle, the board of "you" with all its ships."""
    round: int
    """0 until both fleets are ready."""
    turn: Who | None
    next_turn: Who | None
    """Who is to fire when a `waiting` game goes on."""
    shots_due: int
    """How many shots you must fire now. It is 0 when it is not your turn."""
    targets: list[str]
    """The cells that you may fire at now."""
    needless_targets: list[str]
    """The targets that touch a sunk ship, in a game where ships never touch. The
    server accepts them, but they cannot hit. The list is empty if a salvo cannot be
    filled without them."""
    winner: Who | None
    resigned: Who | None
    called_off: bool
    """Whether the host gave the game up before anyone had joined it."""
    you: Side
    enemy: Side
    shots: list[ShotView]
    invitation: Invitation | None


class Ticket(_Message):
    """A seat. Keep its secret: only the same Idempotency-Key gets it again."""

    secret: str
    """The bearer token for all routes under /api/game."""
    view: View
    notes: list[str]
    """One for each figure of an uploaded save that was wrong, and was corrected.
    A last one lists the cells of a salvo that was only begun."""


class Offer(_Message):
    """What an invitation is to."""

    id: str
    host: str
    """The name of the player who invites you. It may be empty."""
    rules: list[str]
    title: str
    """The game's name, such as "Quick", or else its house rules in words."""
    from_save: bool
    """Whether the game was uploaded. If so, the host's file shows both fleets."""


class Reason(_Message):
    """Something on the board that showed a shot to be a poor one."""

    kind: str
    """wounded, no-fit, touching, off-line or less-room."""
    cells: list[str]
    """The cells that the step's `why` points to: the hits, the wreck or the gap."""


class Step(_Message):
    """A shot, and what could be known just before it or its salvo."""

    shot: ShotView
    waters: Waters
    """The board that was fired at, with its ships where they lay then."""
    chances: list[float]
    """The chance of a hit at each cell, from 0 to 1, in the order A0, A1 and so on."""
    percents: list[int]
    """The same chances as whole percentages. Only a certain hit is 100, and only a
    certain miss is 0."""
    chance: float
    """The chance of the cell that was fired at."""
    best: float
    """The chance that the shot is compared with: that of the best cell which was not
    fired at, or `chance` if that is greater. In a salvo, the worst shot is compared
    with the best such cell, the second worst with the second best, and so on."""
    best_cell: str
    """The cell whose chance is `best`."""
    salvo: list[int]
    """The indexes of this step and of those that were fired along with it."""
    hopeless: bool
    """Whether the shot could not hit, although another cell was worth trying."""
    grade: str
    """best; good (nearly the best); costly; lucky (costly, but it hit); spare (no
    cell worth trying was left); or winning (part of the salvo that won the game)."""
    what: str
    """A sentence that says who fired where, with what chance, and with what result."""
    why: str
    """One or more sentences that say why the shot was good or poor."""
    text: str
    """`what` and `why`, joined."""
    brief: str
    """A few words on the shot, for a list."""
    better_cell: str | None
    """Where it would have been better to fire, if the grade is costly or lucky."""
    reason: Reason | None
    """Null unless the shot is costly or lucky, and something on the board showed it."""


class Lesson(_Message):
    """A mistake that one side made, and what to do instead."""

    kind: str
    """The kind of its shots' reason, or `other`."""
    text: str
    times: int
    """How often the mistake was made."""
    step: int
    """The index of a step that shows it."""


class SideReview(_Message):
    """The review of one side's shots. Shots whose order is unknown are left out."""

    heading: str
    """Says whose shots these are, as in "Your shots". It may hold a player's name."""
    score: str
    """`share`, explained in words. It is empty if there is no shot to judge."""
    share: float
    """How much of the best chance on offer the shots took, from 0 to 1."""
    rough: bool
    """Whether the chances are only rough, as they are with moving ships."""
    caveat: str
    """A sentence that says why they are rough. Otherwise it is empty."""
    lessons: list[Lesson]
    """Up to three, the most costly first."""
    praise: str
    """A sentence to show if there are shots but no lessons. Otherwise it is empty."""
    hopeless: int
    """How many of the steps are hopeless."""
    costliest: list[int]
    """The indexes of up to three steps that gave up the most, the worst first. A
    chance that was passed over for several turns is listed once."""
    steps: list[Step]


class Reviews(_Message):
    """The review of both sides."""

    you: SideReview
    enemy: SideReview
