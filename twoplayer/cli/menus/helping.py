"""The full screen's help: the keys of one page, the signs on a grid, and the rules."""

from twoplayer.cli.drawing import Canvas, headed, sea
from twoplayer.cli.keys import controls
from twoplayer.cli.menus.plain_help import plain_help
from twoplayer.cli.plain.console import Console
from twoplayer.cli.plain.render import WIDTH, wrap
from twoplayer.model import Rules

_LEFT = 3  # the column where the text starts
_MEANING_LEFT = 32  # the column where a key's meaning starts
_LEGEND_COLUMNS, _LEGEND_COLUMN_WIDTH = 3, 25
_REVIEWS_GRID = [
    "The grid shows what the player knew just before the shot. A number is the",
    "chance, in percent, that a ship was in that cell. 100 means that it was",
    "certain. The other signs are explained beside the grid.",
]


def help_page(page: str, rules: Rules, console: Console) -> list[str]:
    """Return the help for "title", "placing", "turn" or "review"."""
    if not console.has_pages:
        return plain_help(page, rules)
    paint = console.paint
    if page == "review":
        signs = [" " * _LEFT + line for line in _REVIEWS_GRID]
    else:
        signs = _legend(rules).lines(paint)
    return [
        *_keys(page).lines(paint),
        "",
        *signs,
        "",
        *(" " * _LEFT + line for line in _rules_in_words(rules)),
    ]


def _keys(page: str) -> Canvas:
    """Draw the heading, and a row for each of a page's controls."""
    rows = controls.explained(page)
    canvas = headed(1 + len(rows), "Help", "Sink the enemy's whole fleet first")
    for row, (inputs, meaning) in enumerate(rows, start=1):
        canvas.put(row, _LEFT, inputs, "bold")
        canvas.put(row, _MEANING_LEFT, meaning)
    return canvas


def _legend(rules: Rules) -> Canvas:
    """Draw the signs of a grid in columns, and under them the ships' letters."""
    signs = sea.legend(rules)
    last_row = (len(signs) - 1) // _LEGEND_COLUMNS
    canvas = Canvas(last_row + 2)
    for index, (tile, meaning) in enumerate(signs):
        row, column = divmod(index, _LEGEND_COLUMNS)
        after = sea.draw_tile(canvas, row, _LEFT + column * _LEGEND_COLUMN_WIDTH, tile)
        canvas.put(row, after + 1, meaning)
    variant = rules.variant
    ships = [
        f"{variant.initials[kind]} {kind} {size}"
        for kind, size in variant.sizes.items()
    ]
    canvas.put(last_row + 1, _LEFT, "   ".join(ships))
    return canvas


def _rules_in_words(rules: Rules) -> list[str]:
    """Explain the rules in force, in lines that fit the page."""
    paragraphs = rules.explained()
    if not paragraphs:
        paragraphs.append(
            "Standard rules: one shot each turn, and ships stay where they are."
        )
    if not rules.ships_apart:
        paragraphs.append("Ships may touch, but not overlap.")
    return wrap(paragraphs, WIDTH - _LEFT)
