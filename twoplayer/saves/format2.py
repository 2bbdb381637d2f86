"""The `key=value` lines of format 2: how a game was set up, and every shot in order.

They are read by playing the game again, so no rule is checked twice.
"""

from collections.abc import Sequence

from board import Board
from textfile import parse_integer, quote
from twoplayer.model import (
    CODES,
    FLEET,
    PLAYERS,
    STANDARD,
    UNKNOWN_ROUND,
    Computer,
    Game,
    Rules,
    Shot,
    berth_of,
    cell_name,
    headings_along,
    layout_of,
    parse_cell,
)
from twoplayer.opponent import LEVELS
from twoplayer.saves.fleetfile import parse_kind, place_listed
from twoplayer.saves.numbered_lines import Line
from twoplayer.saves.twenty_one_lines import TURNS, join_cells, parse_player

# Each key, with an example and the fewest values that it takes.
_KEYS = {
    "rule": ("salvo", 1),
    "computer": ("hard,12345", 2),
    "heading": ("P1,DES,east,E1,E2", 3),
    "shot": ("1,P1,B7,miss", 4),
    "moves": ("12", 1),
}


def write_format2(game: Game) -> list[str]:
    """Return the lines. `moves` comes last, so that a file cut short is noticed."""
    lines = [f"rule={name}" for name in game.rules.in_force()]
    if game.computer:
        lines.append(f"computer={game.computer.level},{game.computer.seed}")
    for player, voyage in enumerate(game.voyages):
        for kind in FLEET:
            heading, cells = voyage.first_headings[kind], join_cells(voyage.start[kind])
            lines.append(f"heading={TURNS[player]},{CODES[kind]},{heading},{cells}")
    lines += [f"shot={_shot_text(shot)}" for shot in game.shots]
    return [*lines, f"moves={len(game.shots)}"]


def read_format2(lines: Sequence[Line], end: Line, shown: Game) -> Game:
    """Replay the lines, with the fleets of the game that the first 21 show.

    `end` is the file's last line, which is blamed for whatever is missing.
    """
    found = _group(lines)
    if [line.number for line in found["moves"]] != [end.number]:
        raise end.error("the file is cut short: its last line should be moves=N")
    game = _set_up(found, end, shown)
    for line in found["shot"]:
        with line.blamed():
            _replay(game, line.words)
    if _is_starting(game) and game.turn != shown.turn:
        game.end_turn()
    if found["moves"][0].words != [str(len(game.shots))]:
        raise end.error(f"expected moves={len(game.shots)}, one for each shot line")
    if game.rules.in_salvoes and game.this_turn() and game.winner() is None:
        raise end.error("the last salvo is not whole")
    return game


def _shot_text(shot: Shot) -> str:
    """Write a shot, as in `3,P1,B7,hit,CAR`."""
    result = "miss"
    if shot.ship:
        result = f"{'sunk' if shot.sunk else 'hit'},{CODES[shot.ship]}"
    return f"{shot.round},{TURNS[shot.player]},{cell_name(shot.cell)},{result}"


def _group(lines: Sequence[Line]) -> dict[str, list[Line]]:
    """Sort the lines by key, and leave only the values as their words."""
    found: dict[str, list[Line]] = {key: [] for key in _KEYS}
    for line in lines:
        key, *values = (word.lower() for word in line.words)
        if key not in _KEYS:
            raise line.error(f"unexpected key {quote(key)}")
        example, fewest = _KEYS[key]
        if len(values) < fewest:
            raise line.error(f"expected a line like {key}={example}")
        found[key].append(line._replace(words=values))
    return found


def _set_up(found: dict[str, list[Line]], end: Line, shown: Game) -> Game:
    """Return the game as it stood before the first shot."""
    rules = STANDARD
    for line in found["rule"]:
        with line.blamed():
            rules = Rules.of(*rules.names, *line.words)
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
    with (found["rule"] or [end])[-1].blamed():
        return Game([rules.board(layout_of(b)) for b in shown.boards], rules, computer)


def _read_headings(
    lines: Sequence[Line], rules: Rules
) -> tuple[list[Board], list[dict[str, str]]]:
    """Return each player's fleet where it set out, and its first headings."""
    boards = [rules.board() for _ in PLAYERS]
    headings: list[dict[str, str]] = [{} for _ in PLAYERS]
    for line in lines:
        with line.blamed():
            side, code, heading, *cells = line.words
            player, kind = parse_player(side), parse_kind(code)
            along = headings_along(berth_of(place_listed(boards[player], kind, cells)))
            if heading not in along:
                raise ValueError(f"{kind} can only head {' or '.join(along)}")
            headings[player][kind] = heading
    return boards, headings


def _replay(game: Game, words: list[str]) -> None:
    """Fire a listed shot, and see that it comes out as listed."""
    round, player = parse_integer(words[0]), parse_player(words[1])
    cell = parse_cell(words[2])
    if _is_starting(game) and round == UNKNOWN_ROUND and game.rules == STANDARD:
        shot = game.recall(player, cell)
    else:
        if _is_starting(game) and game.turn != player:
            game.end_turn()
        shot = game.land(cell)
    if _shot_text(shot).lower() != ",".join(words):
        raise ValueError(f"the game so far makes this shot={_shot_text(shot)}")


def _is_starting(game: Game) -> bool:
    """Tell whether no turn has been played. After 21 lines, either side may start."""
    return not game.shots or game.shots[-1].round == UNKNOWN_ROUND
