"""A person's turn: obeying their commands until they have named their shots."""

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
        self._orders = Orders(game.shots_due())

    def ask_targets(self) -> list[Cell]:
        """Return the cells to fire at, or raise Resigned, BackToTitle or EOFError."""
        orders = self._orders
        self._presenter.start_turn(self._game)
        while len(orders.named) < orders.due:
            try:
                answer = self._presenter.ask_orders(self._game, orders)
                orders.problem = None
                self._obey(answer)
            except QuitRequest:
                if self._may_leave("Really quit?"):
                    raise
        return orders.named

    def _obey(self, answer: str) -> None:
        """Carry out a command, or else read the answer as cells."""
        game, presenter, orders = self._game, self._presenter, self._orders
        # After F (fire), the assignment's dialogue takes no command, and has no way
        # back. The full screen always has both.
        takes_commands = self._console.has_pages or not orders.aiming
        has_way_back = self._console.has_pages or self._console.interactive
        command = answer if takes_commands else None
        if command == "F":
            orders.aiming = True
        elif command == "O":
            presenter.show_ocean(game)
        elif command == "S":
            self._saver.save(game)
        elif command == "?":
            presenter.show_help(game)
        elif command == "MENU":
            self._go_to_title()
        elif command == "RESIGN":
            self._resign()
        elif answer == "Q" and (takes_commands or has_way_back):
            raise QuitRequest
        elif answer == "U" and orders.named:
            orders.named.pop()
        elif answer == "U" and self._console.has_pages:
            self._console.warn("There is nothing to take back. A fired shot stays.")
        elif not answer and has_way_back:
            orders.aiming = False  # any cells of a salvo stay named
        else:
            self._add_targets(answer)

    def _add_targets(self, answer: str) -> None:
        """Add all of an answer's cells to the orders. If one is wrong, add none."""
        game, orders = self._game, self._orders
        names = [answer]
        if game.rules.in_salvoes and fields(answer):
            names = fields(answer)
        try:
            new_cells = [game.rules.variant.parse_cell(name) for name in names]
            if self._console.has_pages:
                self._refuse_mistakes(new_cells)
            cells = orders.named + new_cells
            game.check_targets(cells)
            if len(cells) > orders.due:
                raise ShotError(
                    f"That makes {len(cells)} shots, and you have {orders.due}"
                )
        except ValueError as problem:
            orders.problem = problem
        else:
            orders.named, orders.aiming = cells, True

    def _refuse_mistakes(self, cells: list[Cell]) -> None:
        """Raise ShotError for a cell that is typed twice, or that wastes a shot."""
        needless = self._game.seen_by(self._game.turn).needless_targets()
        for cell in cells:
            name = self._game.rules.variant.cell_name(cell)
            if cells.count(cell) > 1:
                raise ShotError(f"You typed {name} twice. Name each cell only once")
            if cell in needless:
                raise ShotError(
                    f"No ship can be at {name}. It touches a sunk ship, and ships "
                    "never touch in this game. Choose another cell"
                )

    def _go_to_title(self) -> None:
        """Go to the title, but ask first if the game would be lost."""
        if self._may_leave("Really go to the title?"):
            if self._saver.kept_in:
                self._console.tell(f"Your game is kept in {self._saver.kept_in}.")
            raise BackToTitle

    def _may_leave(self, question: str) -> bool:
        """Return True if the game is safe in a file. If it is not, ask the player."""
        self._saver.make_sure()
        if self._saver.kept_in:
            return True
        return self._console.confirm("This game has not been saved.", question)

    def _resign(self) -> None:
        """End the game, after asking."""
        name = f"Player {self._game.turn + 1}"
        situation = f"{name} then loses, and both fleets are shown."
        self._console.expect_fresh_key()
        if self._console.confirm(situation, "Resign this game?"):
            raise Resigned
