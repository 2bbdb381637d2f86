"""Reading the `key=value` lines of a save, by playing its game again.

The game itself refuses whatever is against the rules, so no rule is repeated here.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from board import Board
from textfile import parse_integer, quote
from twoplayer.model import (
    PLAYERS,
    STANDARD,
    UNKNOWN_ROUND,
    Computer,
    Game,
    Layout,
    Rules,
    Shot,
    berth_of,
    headings_along,
)
from twoplayer.opponent import LEVELS
from twoplayer.saves.assignment_format import TURNS, parse_player
from twoplayer.saves.fleetfile import place_coded
from twoplayer.saves.numbered_lines import Line

Found = dict[str, list[Line]]  # a key -> its lines, whose words are just the values


class Key(NamedTuple):
    """What may follow a key such as `shot=`."""

    example: str
    fewest_values: int


KEYS = {
    "rule": Key("salvo", fewest_values=1),
    "computer": Key("hard,12345", fewest_values=2),
    "heading": Key("P1,DES,east,E1,E2", fewest_values=3),  # how a moving ship set out
    "shot": Key("1,P1,B7,miss", fewest_values=4),
    "moves": Key("12", fewest_values=1),
}


def group(lines: Sequence[Line], end: Line, keys: Mapping[str, Key]) -> Found:
    """Sort the lines by key, and check that the file ends with `moves`."""
    found: Found = {key: [] for key in keys}
    for line in lines:
        key, *values = (word.lower() for word in line.words)
        if key not in keys:
            raise line.error(f"unexpected key {quote(key)}")
        example, fewest = keys[key]
        if len(values) < fewest:
            raise line.error(f"expected a line like {key}={example}")
        found[key].append(line._replace(words=values))
    if [line.number for line in found["moves"]] != [end.number]:
        raise end.error("the file is cut short: its last line should be moves=N")
    return found


def read_rules(found: Found) -> Rules:
    """Return the rules in force."""
    rules = STANDARD
    for line in found["rule"]:
        with line.blamed():
            rules = Rules.of(*rules.names, *line.words)
    return rules


def replay(
    found: Found, end: Line, rules: Rules, fleets: list[Layout], turn: int
) -> Game:
    """Play the listed shots on these fleets, and return the game.

    `turn` is the player who fires next, if the shots do not show that. `end` is the
    file's last line. An error about something missing points to it.
    """
    game = _set_up(found, end, rules, fleets)
    for line in found["shot"]:
        with line.blamed():
            _fire(game, line.words)
    if _is_starting(game) and game.turn != turn:
        game.end_turn()
    if found["moves"][0].words != [str(len(game.shots))]:
        raise end.error(f"expected moves={len(game.shots)}, one for each shot line")
    if game.rules.in_salvoes and game.this_turn() and game.winner() is None:
        raise end.error("the last salvo is not whole")
    return game


def shot_text(shot: Shot, rules: Rules) -> str:
    """Write a shot as it was announced, as in `3,P1,B7,hit,CAR`."""
    words = [str(shot.round), TURNS[shot.player], rules.variant.cell_name(shot.cell)]
    if shot.sunk:
        words.append("sunk")
    elif shot.hit:
        words.append("hit")
    else:
        words.append("miss")
    if shot.ship:
        words.append(rules.variant.codes[shot.ship])
    return ",".join(words)


def _set_up(found: Found, end: Line, rules: Rules, fleets: list[Layout]) -> Game:
    """Return the game as it stood before the first shot."""
    computer = None
    for line in found["computer"]:
        with line.blamed():
            level, seed = line.words[0], ",".join(line.words[1:])
            if computer or level not in LEVELS:
                raise ValueError(f"expected one computer, of {', '.join(LEVELS)}")
            computer = Computer(level, parse_integer(seed))
    if rules.ships_sail:
        boards, headings = _read_headings(found["heading"], rules)
        with end.blamed():
            return Game(boards, rules, computer, headings=headings)
    if found["heading"]:
        raise found["heading"][0].error("a heading needs rule=moving")
    # If a fleet is refused now, that is because of a house rule, such as `apart`.
    last_rule = found["rule"][-1] if found["rule"] else end
    with last_rule.blamed():
        return Game([rules.board(fleet) for fleet in fleets], rules, computer)


def _read_headings(
    lines: Sequence[Line], rules: Rules
) -> tuple[list[Board], list[dict[str, str]]]:
    """Return each player's fleet where it set out, and the way each ship headed."""
    boards = [rules.board() for _ in PLAYERS]
    headings: list[dict[str, str]] = [{} for _ in PLAYERS]
    for line in lines:
        with line.blamed():
            side, code, heading, *cells = line.words
            player = parse_player(side)
            ship = place_coded(boards[player], code, cells, rules)
            kind, along = ship.get_kind(), headings_along(berth_of(ship))
            if heading not in along:
                raise ValueError(f"{kind} can only head {' or '.join(along)}")
            headings[player][kind] = heading
    return boards, headings


def _fire(game: Game, words: list[str]) -> None:
    """Fire a listed shot, and see that it comes out as listed."""
    round, player = parse_integer(words[0]), parse_player(words[1])
    cell = game.rules.variant.parse_cell(words[2])
    if _is_starting(game) and round == UNKNOWN_ROUND and game.rules == STANDARD:
        shot = game.recall(player, cell)
    else:
        if _is_starting(game) and game.turn != player:
            game.end_turn()
        shot = game.land(cell)
    if shot_text(shot, game.rules).lower() != ",".join(words):
        raise ValueError(
            f"the game so far makes this shot={shot_text(shot, game.rules)}"
        )


def _is_starting(game: Game) -> bool:
    """Tell whether no shot of a known round has been fired yet.

    Until one has, either player may be next: Player 2 opens a rematch, and a save in
    the assignment's format, which keeps no rounds, may be from either player's turn.
    """
    return not game.shots or game.shots[-1].round == UNKNOWN_ROUND
