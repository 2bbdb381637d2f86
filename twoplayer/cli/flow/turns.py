"""A person's turn: ask, obey the answer, and repeat until every shot is named.

An answer is either a command, such as S to save, or the cells to fire at. A person
gives both at one prompt. The assignment's piped text has two prompts: a menu
that takes commands, and after F (fire) a prompt that takes cells.
"""

from collections.abc import Callable

from textfile import fields
from twoplayer.cli.flow.saver import Saver
from twoplayer.cli.plain.console import QuitRequest
from twoplayer.cli.plain.narration import owner_of
from twoplayer.cli.plain.presenter import BackToTitle, Orders, Presenter
from twoplayer.model import Cell, Match, ShotError


class Turn:
    """The questions that lead up to one shot, or to one salvo."""

    def __init__(self, match: Match, presenter: Presenter, saver: Saver) -> None:
        self._match = match
        self._game = game = match.battle()
        self._presenter = presenter
        self._console = presenter.console
        self._saver = saver
        self._orders = Orders(game.shots_due(), named=list(match.named))
        # Each command, and the function that carries it out.
        self._commands: dict[str, Callable[[], None]] = {
            "F": self._start_aiming,
            "O": lambda: presenter.show_ocean(match),
            "S": lambda: saver.save(match),
            "?": lambda: presenter.show_help(game),
            "MENU": self._go_to_title,
            "RESIGN": self._resign,
            "Q": self._quit,
        }

    def ask_targets(self) -> list[Cell]:
        """Return the cells to fire at, unless the player ends the game by resigning.

        A player who leaves raises BackToTitle, or EOFError to quit.
        """
        match, orders = self._match, self._orders
        self._presenter.start_turn(match)
        while len(orders.named) < orders.due and not match.ending():
            if orders.named != match.named:
                match.named = list(orders.named)
                self._saver.autosave(match)
            try:
                self._ask_and_obey()
            except QuitRequest:  # Q can also come from the help, or from a question
                if self._saver.may_leave(to_title=False):
                    raise
        return orders.named

    def _ask_and_obey(self) -> None:
        """Ask once, and do what the answer says."""
        answer = self._presenter.ask_orders(self._match, self._orders)
        self._orders.problem = None  # the presenter has just shown it
        if self._console.interactive:
            self._obey_a_person(answer)
        elif not self._orders.aiming:
            self._commands[answer]()  # the piped menu asks until it gets a command
        elif answer == "U" and self._orders.named:
            self._orders.named.pop()
        else:
            self._add_targets(answer)

    def _obey_a_person(self, answer: str) -> None:
        """Take a command, U to undo, an empty line to stop aiming, or cells."""
        if answer in self._commands:
            self._commands[answer]()
        elif answer == "U" and self._orders.named:
            self._orders.named.pop()
        elif answer == "U":
            self._console.warn("There is nothing to take back. A fired shot stays.")
        elif answer == "":
            self._stop_aiming()
        else:
            self._add_targets(answer)

    def _add_targets(self, answer: str) -> None:
        """Add an answer's cells to the orders. If one is wrong, add none of them."""
        try:
            cells = self._read_cells(answer)
            self._check_targets(cells)
        except ValueError as problem:  # a ShotError is a ValueError too
            self._orders.problem = problem
            return
        self._orders.named += cells
        self._start_aiming()  # the rest of a salvo needs no F

    def _read_cells(self, answer: str) -> list[Cell]:
        """Return an answer's cells, or raise ValueError. Only a salvo has several."""
        rules = self._game.rules
        names = fields(answer)
        if rules.in_salvoes and names:
            return [rules.variant.parse_cell(name) for name in names]
        return [rules.variant.parse_cell(answer)]

    def _check_targets(self, cells: list[Cell]) -> None:
        """Raise ShotError unless these cells can join those that are already named."""
        if self._console.interactive:
            self._refuse_slips(cells)
        targets, due = self._orders.named + cells, self._orders.due
        self._game.check_targets(targets)
        if len(targets) > due:
            raise ShotError(f"That makes {len(targets)} shots, and you have {due}")

    def _refuse_slips(self, cells: list[Cell]) -> None:
        """Raise ShotError for a cell that is typed twice, or that touches a wreck."""
        beside_wrecks = self._game.seen_by(self._game.turn).needless_targets()
        for cell in cells:
            name = self._game.rules.variant.cell_name(cell)
            if cells.count(cell) > 1:
                raise ShotError(f"You typed {name} twice. Name each cell only once")
            if cell in beside_wrecks:
                raise ShotError(
                    f"No ship can be at {name}. It touches a sunk ship, and ships "
                    "never touch in this game. Choose another cell"
                )

    def _start_aiming(self) -> None:
        """Make the next question ask for cells."""
        self._orders.aiming = True

    def _stop_aiming(self) -> None:
        """Make the next question ask for a command. A salvo keeps its named cells."""
        self._orders.aiming = False

    def _quit(self) -> None:
        """Ask to quit. ask_targets() first makes sure that no game is lost."""
        raise QuitRequest

    def _resign(self) -> None:
        """End the game, after asking."""
        name = owner_of(self._match, self._game.turn).name
        situation = f"{name} then loses, and both fleets are shown."
        self._console.expect_fresh_key()
        if self._console.confirm(situation, "Resign this game?"):
            self._match.resign(self._game.turn)

    def _go_to_title(self) -> None:
        """Go to the title, but ask first if the game would be lost."""
        if self._saver.may_leave(to_title=True):
            raise BackToTitle
