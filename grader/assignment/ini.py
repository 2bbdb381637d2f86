"""Split an INI file into its settings, each with the number of its line."""

import configparser
import difflib
import re
from collections.abc import Sequence
from dataclasses import dataclass

from textfile import FileError, quote, read_lines

_MOST_BYTES = 100_000


@dataclass(frozen=True)
class Setting:
    """One `key = value` of a file."""

    file: str
    line: int
    section: str
    key: str
    value: str

    def error(self, cause: str) -> FileError:
        """Return an error that names this setting."""
        return FileError(self.file, self.line, f"[{self.section}] {self.key}: {cause}")

    @property
    def without_comment(self) -> str:
        """Return a value that is no text to print, such as the 12 of `12  # rows`."""
        return re.sub(r"[#;].*", "", self.value).strip()


def read_ini(name: str, sections: Sequence[str]) -> dict[str, list[Setting]]:
    """Return the settings of each section that the file has, or raise FileError."""
    # An indented line continues the value above, unless it plainly starts something.
    lines = [
        line.strip() if "=" in line or line.strip().startswith("[") else line
        for _, line in read_lines(name, _MOST_BYTES)
    ]
    parser = _parsed(name, lines)
    found: dict[str, list[Setting]] = {}
    for title in parser.sections():
        number = _line_of(lines, rf"\[{re.escape(title)}\]")
        section = title.strip().lower()
        if section not in sections:
            cause = f"unknown section {quote(title)}: {suggestion(section, sections)}"
            raise FileError(name, number, cause)
        if section in found:
            raise FileError(name, number, f"[{section}] is given twice")
        found[section] = []
        for key, value in parser[title].items():
            number = _line_of(lines, rf"{re.escape(key)}\s*[=:]", after=number)
            found[section].append(Setting(name, number, section, key, value))
    return found


def suggestion(word: str, known: Sequence[str]) -> str:
    """Say what may have been meant by an unknown word."""
    near = difflib.get_close_matches(word, known, n=1)
    return f"did you mean {near[0]}?" if near else f"use {', '.join(known)}"


def _parsed(name: str, lines: list[str]) -> configparser.ConfigParser:
    """Parse the lines, or raise FileError."""
    # No file can name this default section, so [DEFAULT] is as unknown as any other.
    parser = configparser.ConfigParser(interpolation=None, default_section="\n")
    parser.optionxform = str  # type: ignore[assignment, method-assign]  # Keep the case.
    try:
        parser.read_file(lines, name)
    except configparser.DuplicateOptionError as error:
        cause = f"[{error.section}] {error.option}: it is given twice"
        raise FileError(name, error.lineno, cause) from error
    except configparser.DuplicateSectionError as error:
        cause = f"[{error.section}] is given twice"
        raise FileError(name, error.lineno, cause) from error
    except configparser.MissingSectionHeaderError as error:
        cause = f"expected a section such as [board], got {quote(error.line)}"
        raise FileError(name, error.lineno, cause) from error
    except configparser.ParsingError as error:
        number = error.errors[0][0]
        cause = f"expected a line like 'size = 12', got {quote(lines[number - 1])}"
        raise FileError(name, number, cause) from error
    return parser


def _line_of(lines: list[str], start: str, after: int = 0) -> int:
    """Return the number of the next line that starts with a pattern."""
    numbered = enumerate(lines[after:], start=after + 1)
    return next((n for n, line in numbered if re.match(start, line.strip())), after)
