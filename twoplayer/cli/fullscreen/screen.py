"""The presenter for people at a terminal: one page at a time, with cursor and mouse."""

from collections.abc import Sequence

from twoplayer.cli.drawing import panels
from twoplayer.cli.fullscreen import hints
from twoplayer.cli.keys.answers import action_of, plain_placing
from twoplayer.cli.keys.cursors import Aim, NextShip
from twoplayer.cli.keys.waiting import wait_for_enter
from twoplayer.cli.menus.for_people import ForPeople
from twoplayer.cli.menus.helping import help_page
from twoplayer.cli.plain.console import Console, Key, QuitRequest
from twoplayer.cli.plain.presenter import Orders, Placing, ends_of
from twoplayer.cli.plain.render import MARGIN
from twoplayer.model import COMPUTER, PLAYERS, Berth, Cell, Ending, Game, Match, Shot

_COMPUTERS_PAUSE = 0.6  # seconds


class Screen(ForPeople):
    """The full screen's dialogue. See Presenter for what each method does."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._aims = [Aim(enemy=1 - player) for player in PLAYERS]
        self._ship: NextShip | None = None

    def ask_placing(self, placing: Placing) -> str:
        console, variant = self.console, placing.rules.variant
        console.help = help_page("placing", placing.rules, console)
        if self._ship is None or self._ship.placing is not placing:
            self._ship = NextShip(placing)
        ship = self._ship
        ship.stand_clear()
        while True:
            # With no arrows to move it, the next ship is not drawn.
            berth = ship.berth() if console.has_keys else ()  # the cells that it covers
            trouble = ship.trouble() if berth else ""
            self._draw_placing(placing, berth, trouble)
            answer = console.listen(MARGIN + placing.prompt())
            if isinstance(answer, Key):
                if action_of(answer) == "cancel":
                    return "MENU"
                is_dropped = ship.obey(answer)
            elif answer == "" and berth:
                is_dropped = True
            else:
                try:
                    return plain_placing(answer, placing.next_ship(), variant)
                except ValueError as error:
                    console.warn(f"{error}.")
                    continue
            if is_dropped and berth and not trouble:
                return ends_of(berth, variant)

    def start_turn(self, match: Match) -> None:
        seen = match.seen_by(match.battle().turn)
        self.console.help = help_page("turn", seen.rules, self.console)
        self.console.take_back_farewell()  # an earlier game's ending would mislead now
        aim = self._aims[seen.player]
        aim.shown = False  # so that a second Enter never fires
        if last_turn := seen.last_turn(seen.player):
            aim.cell = last_turn[-1].cell
        else:
            middle = seen.rules.variant.size // 2
            aim.cell = (middle - 1, middle)

    def ask_orders(self, match: Match, orders: Orders) -> str:
        console, seen = self.console, match.seen_by(match.battle().turn)
        aim, variant = self._aims[seen.player], seen.rules.variant
        if orders.problem:
            console.warn(f"{orders.problem}.")
        while True:
            cursor = aim.cell if aim.shown else None
            commands = hints.commands(seen, orders, cursor, console.has_keys)
            self._draw_turn(match, seen.player, commands, orders.named, cursor)
            answer = console.listen(MARGIN + hints.prompt(seen, orders))
            if isinstance(answer, Key):
                if action_of(answer) == "cancel" and not cursor:
                    return ""  # which goes back from F's question
                is_last_shot = len(orders.named) + 1 == orders.due
                cell = aim.obey(answer, is_last_shot, variant)
            elif answer == "" and cursor:
                cell = cursor
            else:
                aim.shown = False
                return self._typed_orders(answer, orders)
            if cell in orders.named:
                orders.named.remove(cell)
                return ""  # so that the shorter salvo is saved
            if cell is not None:
                return variant.cell_name(cell)

    def show_ocean(self, match: Match) -> None:
        seen = match.seen_by(match.battle().turn)
        if seen.level:
            self.console.tell("Your fleet is on the left.")
            return
        paint = self.console.paint
        page = panels.turn_page(seen, paint, own_fleet=True, score=match.score())
        self._show_in_secret(match, [*page, "", ""])

    def show_help(self, game: Game) -> None:
        self.console.page(help_page("turn", game.rules, self.console))
        if wait_for_enter(self.console, "Press Enter to go back. ") == "Q":
            raise QuitRequest

    def show_shots(self, match: Match, shots: list[Shot]) -> None:
        """If the computer fires next, show the person's results for a moment first.

        Otherwise there is nothing to do, since the next page has the results.
        """
        is_computer_next = match.is_computer(match.battle().turn) and not match.ending()
        if is_computer_next and self.console.has_keys:
            self._draw_turn(match, 1 - COMPUTER, {"The computer takes aim...": ""})
            self.console.pause(_COMPUTERS_PAUSE)

    def _present_ending(
        self, match: Match, ending: Ending, notes: list[str]
    ) -> list[str]:
        page = panels.ending_page(match, ending, notes, self.console.paint)
        self.console.take_back_farewell()
        self.console.leave_with(page)
        return page

    def _draw_placing(self, placing: Placing, berth: Berth, trouble: str) -> None:
        """Draw a fleet that is being placed. Between two people it is a secret."""
        page = panels.placing_page(placing, self.console.paint, berth, trouble)
        if placing.owner is None:
            self.console.page(page)
        else:
            self.console.secret_page(page, placing.owner)

    def _draw_turn(
        self,
        match: Match,
        player: int,
        commands: dict[str, str],
        named: Sequence[Cell] = (),
        cursor: Cell | None = None,
    ) -> None:
        """Draw the turn, with a line of commands under it."""
        seen, paint = match.seen_by(player), self.console.paint
        own_fleet = seen.level is not None  # the computer cannot look at the screen
        page = panels.turn_page(seen, paint, own_fleet, named, cursor, match.score())
        parts = [f"{paint(key, 'bold')} {text}" for key, text in commands.items()]
        self.console.page([*page, "", MARGIN + "  ".join(parts)])
