"""The second entry point: choose a console and a view, and start the dialogue."""

import sys
from random import Random

import process
from textfile import FileError
from twoplayer.console import Console
from twoplayer.dialogue import Dialogue
from twoplayer.options import parse_options, rules_from
from twoplayer.screen import Screen
from twoplayer.terminal import Terminal
from twoplayer.transcript import Transcript
from twoplayer.view import Settings


def play(argv: list[str] | None) -> int:
    """Play one game, and return the exit status."""
    options = parse_options(argv)
    settings = Settings(rules_from(options), options.computer)
    rng = Random(options.seed)
    interactive = sys.stdin.isatty() and sys.stdout.isatty()
    try:
        if interactive and not options.plain:
            terminal = Terminal()
            with terminal.opened():
                Dialogue(Screen(terminal), settings, rng).run()
        else:
            Dialogue(Transcript(Console(interactive)), settings, rng).run()
    except FileError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def main(argv: list[str] | None = None) -> int:
    """Run the program with these arguments, by default the command line's."""
    return process.run(lambda: play(argv))


if __name__ == "__main__":
    sys.exit(main())
