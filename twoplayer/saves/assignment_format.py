"""The 21 lines of a save, as the ICS 31 assignment lays them down.

There are ten lines for each player, and then one that says whose turn it is. They say
where the ships and the shots are, but not in which order the shots came.
"""

from collections.abc import Iterable, Sequence

from board import Board
from textfile import parse_integer, quote
from twoplayer.model import (
    PLAYERS,
    STANDARD,
    Cell,
    Game,
    Variant,
    berth_of,
    stats_of,
)
from twoplayer.saves.fleetfile import parse_kind, place_listed
from twoplayer.saves.numbered_lines import Line

LENGTH = 21
TURNS = ("P1", "P2")

_FLEET = STANDARD.variant  # the only board and fleet that the 21 lines can hold

_LINES_PER_PLAYER = 10
# These are the indexes of what a player's lines hold.
_HITS = 0
_MISSES = 1
_DAMAGE = 2  # the cells of the player's own ships that have been hit
_UNHIT = 3  # the other cells of those ships
_SHIPS = slice(4, 9)  # a line for each of the five ships
_TOTALS = 9  # the numbers of moves, hits and misses


def write_21_lines(game: Game) -> list[str]:
    """Return the 21 lines."""
    lines = []
    for player in PLAYERS:
        lines += [join_cells(cells) for cells in _cell_lists(game, player)]
        for kind in _FLEET.ships:
            ship = game.boards[player].get_ship(kind)
            cells = join_cells(berth_of(ship))
            lines.append(f"{_FLEET.codes[kind]},{ship.get_health()},{cells}")
        lines.append(",".join(map(str, _totals(game, player))))
    return [*lines, TURNS[game.turn]]


def read_21_lines(lines: Sequence[Line]) -> Game:
    """Return the standard game that 21 lines describe, or raise FileError."""
    game = Game([_read_fleet(_half(lines, player)[_SHIPS]) for player in PLAYERS])
    for player in PLAYERS:
        _read_shots(game, player, _half(lines, player))
    for player in PLAYERS:
        _check_ocean(game, player, lines)
    with lines[-1].blamed():
        if parse_player(",".join(lines[-1].words)) != game.turn:
            game.end_turn()
        if all(board.all_sunk() for board in game.boards):
            raise ValueError("both fleets are sunk, but a game ends with the first")
    return game


def check_same(lines: Sequence[Line], shown: Game, played: Game) -> None:
    """Raise FileError unless the 21 lines show the game that the shots lead to.

    `shown` is the game that the 21 lines describe, and `played` is the game that comes
    of firing the save's list of shots. The totals are not compared, since `corrections`
    deals with those.
    """
    pairs = zip(lines, write_21_lines(shown), write_21_lines(played), strict=True)
    for index, (line, stated, actual) in enumerate(pairs):
        if stated != actual and index % _LINES_PER_PLAYER != _TOTALS:
            raise line.error(f"the list of shots leads to {quote(actual)} here")


def corrections(lines: Sequence[Line], game: Game) -> list[str]:
    """Return a note for each health or total that disagrees with the shots."""
    notes = []
    for player in PLAYERS:
        half = _half(lines, player)
        for line in half[_SHIPS]:
            code, stated_health = line.words[:2]
            ship = game.boards[player].get_ship(parse_kind(code, STANDARD))
            health = ship.get_health()
            notes += _correction(line, f"{ship}'s health", [stated_health], [health])
        line, totals = half[_TOTALS], _totals(game, player)
        notes += _correction(line, "moves,hits,misses", line.words, totals)
    return notes


def parse_player(text: str) -> int:
    """Return the player that "P1" or "P2" stands for, or raise ValueError."""
    if text.upper() not in TURNS:
        raise ValueError(f"expected P1 or P2, got {quote(text)}")
    return TURNS.index(text.upper())


def join_cells(cells: Iterable[Cell], variant: Variant = _FLEET) -> str:
    """Write cells as a save lists them: sorted, between commas."""
    return ",".join(sorted(map(variant.cell_name, cells)))


def _half(lines: Sequence[Line], player: int) -> Sequence[Line]:
    """Return one player's ten lines."""
    start = _LINES_PER_PLAYER * player
    return lines[start : start + _LINES_PER_PLAYER]


def _cell_lists(game: Game, player: int) -> list[set[Cell]]:
    """Return the cells of a player's first four lines."""
    own, enemy = game.boards[player], game.boards[1 - player]
    fired, enemy_ships = _guessed_cells(enemy), _ship_cells(enemy)
    received, own_ships = _guessed_cells(own), _ship_cells(own)
    return [
        fired & enemy_ships,  # _HITS; `&` gives the cells that are in both sets
        fired - enemy_ships,  # _MISSES
        own_ships & received,  # _DAMAGE
        own_ships - received,  # _UNHIT
    ]


def _guessed_cells(board: Board) -> set[Cell]:
    """Return the cells of a board that have been fired at."""
    return {cell for cell in _FLEET.cells if board.get_position(*cell).get_guessed()}


def _ship_cells(board: Board) -> set[Cell]:
    """Return the cells that a board's ships lie on."""
    return {cell for ship in board.get_ships() for cell in berth_of(ship)}


def _totals(game: Game, player: int) -> list[int]:
    """Return a player's moves, hits and misses."""
    stats = stats_of(game.shots_of(player))
    return [stats.moves, stats.hits, stats.misses]


def _read_cells(line: Line) -> set[Cell]:
    """Return the cells that a line lists."""
    with line.blamed():
        return {_FLEET.parse_cell(word) for word in line.words}


def _read_fleet(lines: Sequence[Line]) -> Board:
    """Return an unharmed board with the ships of five lines."""
    board = STANDARD.board()
    for line in lines:
        with line.blamed():
            if len(line.words) < 2:
                raise ValueError("expected a ship, like DES,2,E1,E2")
            code, health, *cells = line.words
            kind = parse_kind(code, STANDARD)
            parse_integer(health)  # only to check that it is a number
            place_listed(board, kind, cells, STANDARD)
    return board


def _read_shots(game: Game, player: int, half: Sequence[Line]) -> None:
    """Fire a player's hits and misses again, and see that they come out as listed."""
    for line, hit in (half[_HITS], True), (half[_MISSES], False):
        for cell in sorted(_read_cells(line)):
            with line.blamed():
                ship = game.recall(player, cell).ship
            name = _FLEET.cell_name(cell)
            if hit and ship is None:
                raise line.error(f"the hit at {name} is on open water")
            if ship is not None and not hit:
                raise line.error(f"the miss at {name} is on the {ship}")


def _check_ocean(game: Game, player: int, lines: Sequence[Line]) -> None:
    """Check a player's hit and unharmed cells against the ships and enemy hits."""
    hits = _half(lines, 1 - player)[_HITS]
    expected = _cell_lists(game, player)
    for index, what in (_DAMAGE, "hit"), (_UNHIT, "unharmed"):
        line = _half(lines, player)[index]
        wrong = _read_cells(line).symmetric_difference(expected[index])
        if wrong:
            raise line.error(
                f"Player {player + 1}'s {what} cells disagree with the ships and "
                f"the hits on line {hits.number}, at {_FLEET.cell_name(min(wrong))}"
            )


def _correction(line: Line, what: str, words: list[str], truth: list[int]) -> list[str]:
    """Return a list of one note if a line's numbers are wrong, and otherwise []."""
    with line.blamed():
        stated = [parse_integer(word) for word in words]
        if len(stated) != len(truth):
            raise ValueError(f"expected {what}, got {quote(','.join(words))}")
    if stated == truth:
        return []
    actual = ",".join(map(str, truth))
    return [str(line.error(f"note: {what} recomputed from the shots as {actual}"))]
