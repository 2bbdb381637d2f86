"""After a game: the ending's menu, and setting up the next game."""

from dataclasses import replace

from twoplayer.cli.keys.choosing import Chooser, ask_menu
from twoplayer.cli.menus import setting_up
from twoplayer.cli.menus.helping import help_page
from twoplayer.cli.menus.reviewing import Reviews, show_review
from twoplayer.cli.plain.console import Console
from twoplayer.cli.plain.presenter import Settings


def ask_after(
    console: Console, reviews: Reviews, ending: list[str], settings: Settings | None
) -> str:
    """Show the ending until the answer is P to play again, T for the title, or Q.

    After a resignation it may also be O, to play on. The settings are those of the
    game just played, and the player may change them. Without them, nothing is played.
    """
    match, menu = reviews.match, {}
    if settings:
        menu["P"] = "Play again"
        menu["C"] = "Change game or level" if settings.level else "Change game"
    if settings and match.resigned is not None:
        menu |= {"C": "Change", "O": "Play on"}  # which leaves less room on the line
    if reviews.players:
        menu["V"] = "Review"
    menu |= {"T": "Title", "Q": "Quit"}
    chooser = Chooser(console, across=True)
    console.expect_fresh_key()  # what was typed for the game is not meant for this
    while True:
        console.help = help_page("title", match.rules, console)
        answer = ask_menu(console, chooser, ending, menu, foot=())
        if answer == "V":
            show_review(console, reviews)
        elif answer == "C" and settings:
            copy = replace(settings)  # so that going back changes nothing
            if chosen := _ask_next_game(console, copy):
                settings.rules, settings.level = chosen.rules, chosen.level
                return "P"
        elif answer:
            return answer


def _ask_next_game(console: Console, settings: Settings) -> Settings | None:
    """Let the settings be changed, and return them to play. None means to go back."""
    chooser, top = Chooser(console), setting_up.heading(console, "The next game")
    while True:
        console.help = help_page("title", settings.rules, console)
        menu = {"P": "Play"}
        if settings.level:
            menu["L"] = f"Level of the Computer: {settings.level.capitalize()}"
        menu |= setting_up.game_items(settings.rules)
        answer = ask_menu(console, chooser, top, menu)
        if answer == "L":
            level = setting_up.ask_level(console, settings.level)
            if level is not None:
                settings.level = level
        elif answer == "G":
            setting_up.ask_game(console, settings)
        elif answer == "H":
            setting_up.ask_rules(console, settings)
        else:
            return settings if answer == "P" else None
