"""The title page, with its menu."""

import os
from collections.abc import Sequence

from twoplayer.cli.drawing import Canvas, headed
from twoplayer.cli.keys.choosing import Chooser, ask_menu
from twoplayer.cli.menus import setting_up
from twoplayer.cli.menus.helping import help_page
from twoplayer.cli.plain.console import Console
from twoplayer.cli.plain.presenter import Settings
from twoplayer.cli.plain.render import WIDTH, Paint

_GREETING = "Battleship! Type ? for help at any prompt, or quit to leave."
_LOGO = [
    "#####    ####  ###### ###### ##     ######  ##### ##  ## #### ##### ",
    "##  ##  ##  ##   ##     ##   ##     ##     ##     ##  ##  ##  ##  ##",
    "#####   ######   ##     ##   ##     #####   ####  ######  ##  ##### ",
    "##  ##  ##  ##   ##     ##   ##     ##         ## ##  ##  ##  ##    ",
    "#####   ##  ##   ##     ##   ###### ###### #####  ##  ## #### ##    ",
]
_SHIP = [
    "                      #  ##",
    "         ====###   ##########   ####====",
    "#####################################################",
    "  ###############################################",
]
_WAVES = ["   ~     ", "~       ~ ~   "]


def ask_title(console: Console, settings: Settings, kept: Sequence[str]) -> str:
    """Return L to load, N for a new game, Q to quit, or one of `kept`.

    On the way, the player may change the settings.
    """
    chooser = Chooser(console)
    picture = _picture(console.paint) if console.has_pages else [_GREETING]
    while True:
        console.help = help_page("title", settings.rules, console)
        answer = ask_menu(console, chooser, picture, _menu(settings, kept))
        if answer == "G":
            setting_up.ask_game(console, settings)
        elif answer == "H":
            setting_up.ask_rules(console, settings)
        elif answer == "C":
            settings.level = setting_up.ask_level(console)
            if settings.level:
                return "N"
        elif answer == "T":
            settings.level = None
            return "N"
        elif answer == "L" and not os.path.lexists("game.txt"):
            console.warn("There is no saved game in this folder.")
        elif answer:
            return answer


def _menu(settings: Settings, kept: Sequence[str]) -> dict[str, str]:
    """Return the title's menu. N is for the opponent that the command line chose."""
    menu = {}
    if "R" in kept:
        menu["R"] = "Resume"
    if settings.level:
        menu["N"] = f"New Game against the computer ({settings.level})"
        menu["T"] = "Two People at this keyboard"
    else:
        menu["N"] = "New Game for two people"
        menu["C"] = "Play the Computer"
    menu |= setting_up.game_items(settings.rules)
    if "V" in kept:
        menu["V"] = "View the last finished game"
    menu["L"] = "Load Game (game.txt)"
    menu["Q"] = "Quit"
    return menu


def _picture(paint: Paint) -> list[str]:
    """Draw the name of the game, over a ship at sea."""
    canvas = headed(rows=15, heading="BATTLESHIP!", remark="?: Help")
    _draw_blocks(canvas, top=2, left=6, picture=_LOGO, style="logo")
    _draw_blocks(canvas, top=8, left=13, picture=_SHIP, style="steel")
    for row, wave in enumerate(_WAVES, start=12):
        canvas.put(row, 1, wave * WIDTH, "sea miss")  # the canvas cuts off the rest
    return canvas.lines(paint)


def _draw_blocks(
    canvas: Canvas, top: int, left: int, picture: list[str], style: str
) -> None:
    """Draw a picture, in which each # is a block of colour."""
    for row, line in enumerate(picture, top):
        for column, sign in enumerate(line, left):
            canvas.put(row, column, sign, style if sign == "#" else "")
