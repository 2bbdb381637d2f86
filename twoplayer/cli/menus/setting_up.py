"""The menus that set a game up: the computer's level, the game, and house rules."""

from textfile import fields
from twoplayer.cli.keys.answers import action_of
from twoplayer.cli.keys.choosing import BACK, Chooser, ask_menu
from twoplayer.cli.keys.waiting import top_of_page
from twoplayer.cli.plain.console import Console, QuitRequest
from twoplayer.cli.plain.presenter import Settings
from twoplayer.model import HOUSE_RULES, NAMED_GAMES, Rules, game_title
from twoplayer.opponent import LEVEL_DESCRIPTIONS, LEVELS

_CHOSEN = " (chosen now)"


def game_items(rules: Rules) -> dict[str, str]:
    """Return the items of a menu that lead to ask_game() and to ask_rules()."""
    return {"G": f"Choose a Game: {game_title(rules)}", "H": "House Rules"}


def ask_level(console: Console, chosen: str | None = None) -> str | None:
    """Ask how well the computer should play. None means to go back."""
    levels = _levels_by_key()
    menu = {}
    for key, level in levels.items():
        name = level.capitalize() + (_CHOSEN if level == chosen else "")
        menu[key] = f"{name}\n{LEVEL_DESCRIPTIONS[level]}"
    top = heading(console, "How well should the computer play?")
    answer = ask_menu(console, Chooser(console), top, menu)
    return levels[answer] if answer else None


def ask_game(console: Console, settings: Settings) -> None:
    """Let one of the named games be chosen, or house rules."""
    games = {str(number): game for number, game in enumerate(NAMED_GAMES.values(), 1)}
    menu = {}
    for key, game in games.items():
        is_chosen = game.title == game_title(settings.rules)
        menu[key] = f"{game.title}{_CHOSEN if is_chosen else ''}\n{game.description}"
    menu["H"] = "House Rules\nMake a game of your own, by switching rules on and off."
    answer = ask_menu(console, Chooser(console), heading(console, "Which game?"), menu)
    if answer == "H":
        ask_rules(console, settings)
    elif answer:
        settings.rules = games[answer].rules


def ask_rules(console: Console, settings: Settings) -> None:
    """Switch house rules on and off, until the player goes back."""
    names = {str(number): name for number, name in enumerate(HOUSE_RULES, 1)}
    top = heading(console, "Switch rules on or off by their numbers")
    chooser = Chooser(console)
    if not console.has_pages:
        top.append(_rules_in_force(settings.rules))
    while True:
        answer = chooser.ask(top, _rules_menu(console, names, settings.rules))
        if answer in ("", "B", BACK):
            return
        if action_of(answer) == "Q":
            raise QuitRequest
        if all(key in names for key in fields(answer)):
            for key in fields(answer):
                _switch(console, settings, names[key])
            if not console.has_pages:
                console.tell(_rules_in_force(settings.rules))
        else:
            console.warn(f"Type numbers from 1 to {len(names)}, like 1 3 4.")


def _rules_menu(
    console: Console, names: dict[str, str], rules: Rules
) -> dict[str, str]:
    """Return the list of house rules. In lines of text it never changes.

    That way it is read out only once, and a sentence tells of each change.
    """
    menu = {key: str(HOUSE_RULES[name]) for key, name in names.items()}
    if not console.has_pages:
        return menu | {"B": "Back"}
    for key, name in names.items():
        is_on = name in rules or _brought_by(name, rules)
        menu[key] = f"[{'x' if is_on else ' '}] {menu[key]}"
    return menu | {"B": f"Back, with this game: {game_title(rules)}"}


def _rules_in_force(rules: Rules) -> str:
    """Say which house rules are on."""
    return f"Switched on: {rules}." if rules.in_force() else "No house rule is on."


def heading(console: Console, text: str) -> list[str]:
    """Return the top of a menu's page."""
    back = "Esc: Back" if console.has_keys else "Enter: Back"
    return top_of_page(console, text, back)


def _levels_by_key() -> dict[str, str]:
    """Return the levels by their keys. A key is the first free letter of the name.

    For example, "easy" takes E, so "expert" gets X.
    """
    levels: dict[str, str] = {}
    for number, level in enumerate(LEVELS, 1):
        free = [key for key in level.upper() if key not in levels and key != "Q"]
        levels[free[0] if free else str(number)] = level
    return levels


def _switch(console: Console, settings: Settings, name: str) -> None:
    """Switch one rule on or off, and tell of anything else that this changes."""
    title = HOUSE_RULES[name].title
    if bringer := _brought_by(name, settings.rules):
        console.tell(f"The {bringer} always has {title}, so that stays on.")
        return
    before = settings.rules
    settings.rules = before.toggled(name)
    for other in before.in_force():
        if other != name and other not in settings.rules:
            console.tell(
                f"Switched off: {HOUSE_RULES[other].title}, "
                f"which does not go with {title}."
            )


def _brought_by(name: str, rules: Rules) -> str | None:
    """If the chosen fleet always has this rule, return the fleet's title.

    For example, the Russian fleet includes the rule that ships lie apart.
    """
    rule = HOUSE_RULES[name]
    if rule.set_up is None or rule.variant:
        return None
    for other_name in rules.in_force():
        other = HOUSE_RULES[other_name]
        if other.variant and other.set_up is rule.set_up:
            return other.title
    return None
