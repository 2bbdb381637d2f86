"""A list to choose from: by a typed answer, by the arrows and Enter, or by a click."""

import textwrap
from collections.abc import Sequence

from twoplayer.cli.keys.answers import action_of
from twoplayer.cli.plain.console import Console, Key, QuitRequest
from twoplayer.cli.plain.render import MARGIN, WIDTH

_POINTER = "> "  # it stands in the margin, before the item under the cursor
_GAP = 3  # columns between items that share a line
_TEXT_WIDTH = WIDTH - 10  # what is left of a line after the margin and the item's key
BACK = "BACK"  # the answer that Esc gives, and that can be typed too


class Chooser:
    """One list. Its cursor appears when an arrow is pressed, and typing hides it.

    The items are a dict, from what to type to the text: {"N": "No", "Y": "Yes"}.
    """

    def __init__(self, console: Console, across: bool = False) -> None:
        self._console = console
        self._across = across and console.has_pages  # all the items are on one line
        self._cursor: str | None = None  # the key of the item that it is on

    def ask(
        self,
        top: Sequence[str],
        items: dict[str, str],
        foot: Sequence[str] = ("",),
        prompt: str = "Enter command: ",
    ) -> str:
        """Return an item's key, or whatever was typed, which may be nothing.

        Esc gives BACK. Delete on an item gives D and its key, such as "D 2".
        """
        if self._cursor not in items:
            self._cursor = None
        while True:
            self._console.page([*top, *self._lines(items), *foot])
            answer = self._console.listen(MARGIN + prompt)
            if answer == "":
                return "" if self._cursor is None else self._cursor
            if not isinstance(answer, Key):
                self._cursor = None  # so that a second Enter chooses nothing
                return answer
            action = action_of(answer)
            if action == "cancel":
                return BACK
            if action == "discard" and self._cursor:
                return f"D {self._cursor}"
            if action == "point" and (key := self._key_at(answer, items)):
                return key
            if action == "move":
                self._move(list(items), forwards=answer.name in ("Down", "Right"))

    def _move(self, keys: list[str], forwards: bool) -> None:
        """Move the cursor by one item. From the last it goes round to the first."""
        if self._cursor is None:
            self._cursor = keys[0] if forwards else keys[-1]
        else:
            step = 1 if forwards else -1
            self._cursor = keys[(keys.index(self._cursor) + step) % len(keys)]

    def _lines(self, items: dict[str, str]) -> list[str]:
        """Draw all the items."""
        lines = [line for key in items for line in self._item(key, items[key])]
        if self._across:
            lines = [(" " * (_GAP - len(_POINTER))).join(lines)]
        return [MARGIN[len(_POINTER) :] + line for line in lines]

    def _item(self, key: str, text: str) -> list[str]:
        """Draw one item, which may take several lines."""
        paint = self._console.paint
        width = _TEXT_WIDTH if self._console.has_pages else len(text)
        first, *rest = [
            line for part in text.split("\n") for line in textwrap.wrap(part, width)
        ]
        if key == self._cursor:
            first = _POINTER + paint(f"{key}: {first}", "aim")
        else:
            first = f"  {paint(f'{key}:', 'bold')} {first}"
        return [first, *(f"       {line}" for line in rest)]

    def _key_at(self, click: Key, items: dict[str, str]) -> str:
        """Return the key of the item under a click, or "" if there is none."""
        row = self._console.row_of(self._lines(items)[0])
        column = len(MARGIN)
        for key, text in items.items():
            if self._across:
                width = len(f"{key}: {text}")
                if click.row == row and column <= click.column < column + width:
                    return key
                column += width + _GAP
            else:
                height = len(self._item(key, text))
                if row <= click.row < row + height:
                    return key
                row += height
        return ""


def ask_menu(
    console: Console,
    chooser: Chooser,
    top: Sequence[str],
    menu: dict[str, str],
    foot: Sequence[str] = ("",),
) -> str:
    """Ask until an item is chosen, and return its key. Return "" to go back.

    An item can be spelled out too, as in "hard". If no item has Q, that raises
    QuitRequest. A bare Enter goes back only where Esc cannot be read, since it is often
    a double tap, which should not throw away what was chosen on the page before.
    """
    while True:
        answer = chooser.ask(top, menu, foot)
        if answer in menu:
            return answer
        if answer == BACK or (not answer and not console.has_keys):
            return ""
        if not answer:
            continue
        if action_of(answer) == "Q":
            raise QuitRequest
        if key := _spelled_out(answer, menu):
            return key
        console.warn(f"Type one of {', '.join(menu)}.")


def _spelled_out(answer: str, menu: dict[str, str]) -> str | None:
    """Return the key of the only item whose name has the answer's words, if any."""
    matches = []
    for key, text in menu.items():
        first_line = text.split("\n")[0]
        name = first_line.split(":")[0]  # the part before any colon
        if set(answer.split()).issubset(name.upper().split()):
            matches.append(key)
    return matches[0] if len(matches) == 1 else None
