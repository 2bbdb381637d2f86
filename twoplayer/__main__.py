"""Start the two-player game, at the full screen, in lines of text, or piped."""

import os
import sys
from random import Random

# An editor's Run button starts this as a plain file. Then the imports below work only
# if Python is told to look in the folder above this one.
if not __package__:
    sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.abspath(__file__))))

import process
from textfile import FileError
from twoplayer.cli import (
    Console,
    Dialogue,
    Paper,
    Reader,
    Screen,
    Settings,
    Terminal,
    Transcript,
    parse_options,
    rules_from,
)


def play(argv: list[str] | None) -> int:
    """Play until the players quit, and return the exit status."""
    options = parse_options(argv)
    settings = Settings(rules_from(options), options.computer)
    rng = Random(options.seed)
    try:
        if options.plain:  # which means a person, even where there is no terminal
            Dialogue(Reader(Paper()), settings, rng).run()
        elif sys.stdin.isatty() and sys.stdout.isatty():
            terminal = Terminal()
            with terminal.opened():
                Dialogue(Screen(terminal), settings, rng).run()
        else:
            Dialogue(Transcript(Console()), settings, rng).run()
    except FileError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def main(argv: list[str] | None = None) -> int:
    """Run the program with these arguments, by default the command line's."""
    return process.run(lambda: play(argv))


if __name__ == "__main__":
    sys.exit(main())
