"""Save format 2, which adds to the 21 lines of the assignment's save file.

After those come lines such as `rule=salvo` and `shot=1,P1,B7,miss`. They say how the
game was set up, and give every shot in order.
"""

from collections.abc import Sequence

from twoplayer.model import STANDARD, Game, Layout, layout_of
from twoplayer.saves.assignment_format import TURNS, join_cells
from twoplayer.saves.numbered_lines import Line
from twoplayer.saves.replaying import KEYS, group, read_rules, replay, shot_text


def write_format2(game: Game) -> list[str]:
    """Return the lines that follow `format=2`."""
    return [
        *settings_lines(game),
        *heading_lines(game),
        *shot_lines(game),
        last_line(game),
    ]


def settings_lines(game: Game) -> list[str]:
    """Return a line for each house rule, and one for the computer if it plays."""
    lines = [f"rule={name}" for name in game.rules.in_force()]
    if game.computer:
        lines.append(f"computer={game.computer.level},{game.computer.seed}")
    return lines


def heading_lines(game: Game) -> list[str]:
    """Return a line for each ship that sails, with its first direction and cells."""
    variant = game.rules.variant
    lines = []
    for player, voyage in enumerate(game.voyages):
        for id, kind in variant.kinds.items():
            code, heading = variant.codes[kind], voyage.first_headings[id]
            cells = join_cells(voyage.start[id], variant)
            lines.append(f"heading={TURNS[player]},{code},{heading},{cells}")
    return lines


def shot_lines(game: Game) -> list[str]:
    """Return a line for each shot, oldest first."""
    return [f"shot={shot_text(shot, game.rules)}" for shot in game.shots]


def last_line(game: Game) -> str:
    """Return the line that ends a save. If it is missing, the file was cut short."""
    return f"moves={len(game.shots)}"


def read_format2(lines: Sequence[Line], end: Line, shown: Game) -> Game:
    """Return the game that the lines describe, by playing it again.

    `shown` is the game as the first 21 lines show it, which gives the fleets. `end`
    is the file's last line. An error about something missing points to it.
    """
    found = group(lines, end, KEYS)
    rules = read_rules(found)
    if rules.variant is not STANDARD.variant:
        raise found["rule"][-1].error("a variant's save has format=3, and no 21 lines")
    fleets: list[Layout] = [layout_of(board) for board in shown.boards]
    return replay(found, end, rules, fleets, shown.turn)
