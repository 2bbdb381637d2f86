"""A person's turn: ask, obey the answer, and repeat until every shot is named.

An answer is either a command, such as S to save, or the cells to fire at. The full
screen takes both at one prompt. The assignment's plain text has two prompts: a menu
that takes commands, and after F (fire) a prompt that takes cells.
"""

from collections.abc import Callable

from textfile import fields
from twoplayer.cli.flow.saver import Saver
from twoplayer.cli.plain.console import QuitRequest
from twoplayer.cli.plain.presenter import BackToTitle, Orders, Presenter
from twoplayer.model import Cell, Game, ShotError


class Resigned(Exception):
    """The player whose turn it is has given up."""


class Turn:
    """The questions that lead up to one shot, or to one salvo."""

    def __init__(self, game: Game, presenter: Presenter, saver: Saver) -> None:
        self._game = game
        self._presenter = presenter
        self._console = presenter.console
        self._saver = saver
        self._orders = Orders(due=game.shots_due())  # the cells named so far
        # Each command, and the function that carries it out.
        self._commands: dict[str, Callable[[], None]] = {
            "F": self._start_aiming,
            "O": lambda: presenter.show_ocean(game),
            "S": lambda: saver.save(game),
            "?": lambda: presenter.show_help(game),
            "MENU": self._go_to_title,
            "RESIGN": self._resign,
            "Q": self._quit,
        }

    def ask_targets(self) -> list[Cell]:
        """Return the cells to fire at.

        A player who leaves instead raises Resigned, BackToTitle, or EOFError to quit.
        """
        self._presenter.start_turn(self._game)
        while len(self._orders.named) < self._orders.due:
            try:
                self._ask_and_obey()
            except QuitRequest:  # Q can also come from the help, or from a question
                if self._may_leave("Really quit?"):
                    raise
        return self._orders.named

    def _ask_and_obey(self) -> None:
        """Ask once, and do what the answer says."""
        answer = self._presenter.ask_orders(self._game, self._orders)
        self._orders.problem = None  # the presenter has just shown it
        if self._console.has_pages:
            self._obey_at_full_screen(answer)
        elif self._orders.aiming:
            self._obey_at_plain_prompt_for_cells(answer)
        else:
            self._commands[answer]()  # the plain menu asks until it gets a command

    def _obey_at_full_screen(self, answer: str) -> None:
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

    def _obey_at_plain_prompt_for_cells(self, answer: str) -> None:
        """Take cells, or U to undo a cell of a salvo.

        A person at a terminal may also quit, or go back to the menu with an empty line.
        Through a pipe those answers are invalid coordinates, as the assignment says.
        """
        if answer == "Q" and self._console.interactive:
            self._quit()
        elif answer == "" and self._console.interactive:
            self._stop_aiming()
        elif answer == "U" and self._orders.named:
            self._orders.named.pop()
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
        if self._console.has_pages:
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
        name = f"Player {self._game.turn + 1}"
        situation = f"{name} then loses, and both fleets are shown."
        self._console.expect_fresh_key()
        if self._console.confirm(situation, "Resign this game?"):
            raise Resigned

    def _go_to_title(self) -> None:
        """Go to the title, but ask first if the game would be lost."""
        if not self._may_leave("Really go to the title?"):
            return
        if self._saver.kept_in:
            self._console.tell(f"Your game is kept in {self._saver.kept_in}.")
        raise BackToTitle

    def _may_leave(self, question: str) -> bool:
        """Return True if the game is safe in a file. If it is not, ask the player."""
        self._saver.make_sure()
        if self._saver.kept_in:
            return True
        return self._console.confirm("This game has not been saved.", question)
