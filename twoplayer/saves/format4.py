"""Save format 4, which holds a whole match. It is the format of an autosave.

It has the lines of format 3, for any board and fleet. Above them come the names, the
score, a resignation, and a salvo's named cells. If the game has not begun, the ships
that are placed so far stand in for it.
"""

from collections.abc import Sequence
from urllib.parse import quote, unquote

from textfile import parse_integer
from twoplayer.model import (
    PLAYERS,
    Layout,
    Match,
    Rules,
    Variant,
    check_room,
    checked_name,
    layout_of,
)
from twoplayer.opponent import LEVELS
from twoplayer.saves.assignment_format import TURNS, join_cells, parse_player
from twoplayer.saves.fleetfile import place_coded
from twoplayer.saves.format3 import GAME_KEYS, read_game, write_format3
from twoplayer.saves.numbered_lines import Line
from twoplayer.saves.replaying import Found, Key, group, read_rules

_MOST_WINS = 1_000_000
_OF_A_MATCH = {
    "name": Key("P1,Ada", fewest_values=2),
    "wins": Key("2,1", fewest_values=2),
}
_IN_BATTLE = GAME_KEYS | {
    "resigned": Key("P2", fewest_values=1),
    "named": Key("A0,B1", fewest_values=1),
}
_WHILE_PLACING = {
    "rule": GAME_KEYS["rule"],
    "level": Key("hard", fewest_values=1),
    "placed": Key("P1,DES,E1,E2", fewest_values=3),
    "offered": Key("DES,E1,E2", fewest_values=2),
    "ready": Key("P1", fewest_values=1),
    "moves": GAME_KEYS["moves"],
}


def write_format4(match: Match) -> list[str]:
    """Return the lines that follow `format=4`."""
    # A name is written as in a web address, since a space or a comma would split it.
    lines = [
        f"name={TURNS[player]},{quote(name, safe='')}"
        for player, name in enumerate(match.names)
        if name
    ]
    lines.append(f"wins={match.wins[0]},{match.wins[1]}")
    if match.game is None:
        return [*lines, *_placing_lines(match), "moves=0"]
    if match.resigned is not None:
        lines.append(f"resigned={TURNS[match.resigned]}")
    if match.named:
        cells = map(match.rules.variant.cell_name, match.named)
        lines.append(f"named={','.join(cells)}")
    return [*lines, *write_format3(match.game)]


def _placing_lines(match: Match) -> list[str]:
    """Return the lines of a game whose fleets are being placed."""
    variant = match.rules.variant
    lines = [f"rule={name}" for name in match.rules.in_force()]
    if match.level:
        lines.append(f"level={match.level}")
    for player in PLAYERS:
        ships = _listed(match.fleets[player], variant)
        lines += [f"placed={TURNS[player]},{ship}" for ship in ships]
        if match.ready[player]:
            lines.append(f"ready={TURNS[player]}")
    return lines + [f"offered={ship}" for ship in _listed(match.offer, variant)]


def _listed(layout: Layout, variant: Variant) -> list[str]:
    """Write each ship as a fleet file does, as in "DES,E1,E2"."""
    return [
        f"{variant.codes[variant.kinds[id]]},{join_cells(berth, variant)}"
        for id, berth in layout.items()
    ]


def read_format4(lines: Sequence[Line], end: Line) -> Match:
    """Return the match that the lines describe. `end` is the file's last line."""
    keys = {line.words[0].lower() for line in lines}
    has_begun = not keys.isdisjoint(_IN_BATTLE.keys() - _WHILE_PLACING.keys())
    found = group(
        lines, end, _OF_A_MATCH | (_IN_BATTLE if has_begun else _WHILE_PLACING)
    )
    rules = read_rules(found)
    if has_begun:
        match = Match.of(read_game(found, end, rules))
        _read_resignation(found, match)
        _read_named(found, match)
    else:
        match = _read_placing(found, rules)
    _read_wins(found, end, match)
    _read_names([line for line in lines if line.words[0].lower() == "name"], match)
    return match


def _read_names(lines: Sequence[Line], match: Match) -> None:
    """Give the players their names. The lines must have kept their capital letters."""
    for line in lines:
        with line.blamed():
            _, side, *words = line.words
            match.names[parse_player(side)] = checked_name(unquote(" ".join(words)))


def _read_wins(found: Found, end: Line, match: Match) -> None:
    """Give a match the score of its earlier games."""
    if len(found["wins"]) != 1:
        raise end.error("expected one line like wins=2,1")
    [line] = found["wins"]
    with line.blamed():
        wins = [parse_integer(word) for word in line.words]
    if len(wins) != len(PLAYERS) or not all(0 <= won <= _MOST_WINS for won in wins):
        raise line.error(f"expected two numbers from 0 to {_MOST_WINS:,}")
    match.wins = wins


def _read_resignation(found: Found, match: Match) -> None:
    """End the game, if it was resigned."""
    for line in found["resigned"]:
        if match.ending():
            raise line.error("the game is over already, so it cannot be resigned")
        with line.blamed():
            match.resign(parse_player(",".join(line.words)))


def _read_named(found: Found, match: Match) -> None:
    """Name again the cells of a salvo that has not been fired."""
    game = match.battle()
    for line in found["named"]:
        with line.blamed():
            match.named += map(game.rules.variant.parse_cell, line.words)
            game.check_targets(match.named)
        is_a_persons_turn = not (match.ending() or game.is_computer(game.turn))
        if len(match.named) >= game.shots_due() or not is_a_persons_turn:
            raise line.error("only a part of a person's next salvo can be named")


def _read_placing(found: Found, rules: Rules) -> Match:
    """Return a match whose fleets are being placed."""
    match = Match(rules)
    for line in found["level"]:
        match.level = ",".join(line.words)
        if match.level not in LEVELS:
            raise line.error(f"expected one level, of {', '.join(LEVELS)}")
    boards = [rules.board() for _ in PLAYERS]
    for line in found["placed"]:
        with line.blamed():
            side, code, *cells = line.words
            player = parse_player(side)
            place_coded(boards[player], code, cells, rules)
            match.fleets[player] = layout_of(boards[player])
            check_room(match.fleets[player], rules)
    for line in found["ready"]:
        with line.blamed():
            player = parse_player(",".join(line.words))
            boards[player].check_complete()
        match.ready[player] = True
    match.offer = _read_offer(found["offered"], rules)
    return match


def _read_offer(lines: Sequence[Line], rules: Rules) -> Layout:
    """Return the whole fleet that was on show and not yet kept, if there was one."""
    board = rules.board()
    for line in lines:
        with line.blamed():
            code, *cells = line.words
            place_coded(board, code, cells, rules)
    if lines:
        with lines[-1].blamed():
            board.check_complete()
    return layout_of(board)
