"""The game's command line."""

import argparse

from process import VERSION
from twoplayer.model import HOUSE_RULES, Rules
from twoplayer.opponent import LEVELS


def parse_options(argv: list[str] | None) -> argparse.Namespace:
    """Return the options, or exit with the help, the version or a usage error."""
    parser = argparse.ArgumentParser(
        prog="battleship-play",
        description="Play Battleship, against another person or the computer.",
        epilog="The files are in the working folder: fleets in p1.txt and p2.txt, "
        "saves in game.txt and autosave*.txt. A loaded game keeps its own rules.",
        allow_abbrev=False,  # a later option must not make a short form ambiguous
    )
    parser.add_argument("--computer", choices=LEVELS, help="play the computer")
    add_rule_options(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="make chance repeatable")
    parser.add_argument(
        "--plain",
        action="store_true",
        help="play in lines of text, for a screen reader or an IDE's console",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    options = parser.parse_args(argv)
    try:
        rules_from(options)
    except ValueError as error:
        parser.error(str(error))
    return options


def add_rule_options(parser: argparse.ArgumentParser) -> None:
    """Add an option for each group of house rules. Its value is a rule's name.

    A rule that is alone in its group becomes a switch, such as --moving. A group of
    several becomes a choice, such as --shots salvo.
    """
    for group, names in _groups().items():
        if len(names) == 1:
            name = names[0]
            parser.add_argument(
                f"--{name}",
                dest=group,
                action="store_const",
                const=name,
                help=_explanation(name),
            )
        else:
            default = "one" if group == "shots" else "standard"
            explained = " ".join(f"{name}: {_explanation(name)}" for name in names)
            parser.add_argument(
                f"--{group}",
                choices=[default, *names],
                help=f"{default}: the default. {explained}",
            )


def rules_from(options: argparse.Namespace) -> Rules:
    """Return the rules that the options ask for."""
    values = [getattr(options, group) for group in _groups()]
    # A default, such as "one", is the name of no rule.
    return Rules.of(*(value for value in values if value in HOUSE_RULES))


def _explanation(name: str) -> str:
    """Return a rule's explanation for argparse, in whose help a % must be doubled."""
    return HOUSE_RULES[name].explanation.replace("%", "%%")


def _groups() -> dict[str, list[str]]:
    """Return the names of the rules in each group."""
    groups: dict[str, list[str]] = {}
    for name, rule in HOUSE_RULES.items():
        groups.setdefault(rule.group, []).append(name)
    return groups
