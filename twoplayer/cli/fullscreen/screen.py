"""The presenter for people at a terminal: one page at a time, with cursor and mouse."""

from collections.abc import Sequence
from dataclasses import replace

from twoplayer.cli.drawing import headed, panels
from twoplayer.cli.flow.placing import leave_placing
from twoplayer.cli.fullscreen import hints
from twoplayer.cli.keys.answers import action_of, plain_orders, plain_placing
from twoplayer.cli.keys.cursors import Aim, NextShip
from twoplayer.cli.keys.waiting import wait_for_enter, wait_for_owner
from twoplayer.cli.menus import afterwards, title
from twoplayer.cli.menus.helping import help_page
from twoplayer.cli.plain.console import Console, Key, QuitRequest
from twoplayer.cli.plain.narration import counted
from twoplayer.cli.plain.presenter import Orders, Placing, Presenter, Settings, ends_of
from twoplayer.cli.plain.render import MARGIN
from twoplayer.model import COMPUTER, PLAYERS, Berth, Cell, Game, PlayerView, Shot

_COMPUTERS_PAUSE = 0.6  # seconds


class Screen(Presenter):
    """The full screen's dialogue. See Presenter for what each method does."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self._aims = [Aim(enemy=1 - player) for player in PLAYERS]
        self._ship: NextShip | None = None
        self._score = [0, 0]  # the games that each player has won in this match
        self._ending: list[str] = []

    def ask_title(self, settings: Settings, resumable: bool) -> str:
        self._score = [0, 0]
        return title.ask_title(self.console, settings, resumable)

    def hand_over(self) -> None:
        console = self.console
        top = headed(2, "Player 1's fleet is ready.").lines(console.paint)
        while True:
            console.page([*top, f"{MARGIN}Pass the keyboard to Player 2.", ""])
            console.expect_fresh_key()
            reply = wait_for_enter(console, "Player 2 only: press Enter ")
            if reply == "Enter":
                return
            leave_placing(console, reply, has_ships=True)

    def ask_placing(self, placing: Placing) -> str:
        console, variant = self.console, placing.rules.variant
        console.help = help_page("placing", placing.rules, console.paint)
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

    def start_turn(self, game: Game) -> None:
        seen = game.seen_by(game.turn)
        self.console.help = help_page("turn", seen.rules, self.console.paint)
        self.console.take_back_farewell()  # an earlier game's ending would mislead now
        aim = self._aims[seen.player]
        aim.shown = False  # so that a second Enter never fires
        if last_turn := seen.last_turn(seen.player):
            aim.cell = last_turn[-1].cell
        else:
            middle = seen.rules.variant.size // 2
            aim.cell = (middle - 1, middle)

    def ask_orders(self, game: Game, orders: Orders) -> str:
        console, seen = self.console, game.seen_by(game.turn)
        aim, variant = self._aims[seen.player], seen.rules.variant
        if orders.problem:
            console.warn(f"{orders.problem}.")
        while True:
            cursor = aim.cell if aim.shown else None
            commands = hints.commands(seen, orders, cursor, console.has_keys)
            self._draw_turn(seen, commands, orders.named, cursor)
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
            elif cell is not None:
                return variant.cell_name(cell)

    def show_ocean(self, game: Game) -> None:
        console, seen = self.console, game.seen_by(game.turn)
        if seen.level:
            console.tell("Your fleet is on the left.")
            return
        reply = wait_for_owner(console, seen.player)
        if reply == "Enter":
            page = panels.turn_page(
                seen, console.paint, own_fleet=True, score=self._score
            )
            try:
                console.secret_page([*page, "", ""], seen.player)
                reply = wait_for_enter(console, "Press Enter to hide your fleet. ")
            finally:
                console.conceal()
        if reply == "Q":
            raise QuitRequest

    def show_help(self, game: Game) -> None:
        self.console.page(help_page("turn", game.rules, self.console.paint))
        if wait_for_enter(self.console, "Press Enter to go back. ") == "Q":
            raise QuitRequest

    def show_shots(self, game: Game, shots: list[Shot]) -> None:
        """If the computer fires next, show the person's results for a moment first.

        Otherwise there is nothing to do, since the next page has the results.
        """
        person = 1 - COMPUTER
        seen = game.seen_by(person)
        computer_is_next = game.is_computer(game.turn) and seen.winner is None
        if computer_is_next and self.console.has_keys:
            self._draw_turn(seen, {"The computer takes aim...": ""})
            self.console.pause(_COMPUTERS_PAUSE)

    def show_ending(self, game: Game, winner: int) -> None:
        self._score[winner] += 1
        self._ending = panels.ending(game, winner, self.console.paint, self._score)
        self.console.take_back_farewell()
        self.console.leave_with(self._ending)

    def ask_after(self, game: Game, settings: Settings) -> str:
        played = replace(settings)  # a copy, since the menu may change them
        answer = afterwards.ask_after(self.console, game, self._ending, settings)
        if settings != played:
            self._score = [0, 0]  # another game or level begins a new match
        return answer

    def _typed_orders(self, answer: str, orders: Orders) -> str:
        """Return a typed answer in its plain form, such as "S" for "SAVE".

        If only part of a salvo is named, S and a bare Enter also get a word of advice.
        """
        answer = plain_orders(answer)
        if orders.named and answer == "S":
            self.console.tell("A save does not hold the cells named so far.")
        elif orders.named and answer == "":
            missing = counted(orders.due - len(orders.named), "more cell")
            self.console.tell(f"Name {missing}, and the salvo is fired.")
        return answer

    def _draw_placing(self, placing: Placing, berth: Berth, trouble: str) -> None:
        """Draw a fleet that is being placed. Between two people it is a secret."""
        page = panels.placing_page(placing, self.console.paint, berth, trouble)
        if placing.owner is None:
            self.console.page(page)
        else:
            self.console.secret_page(page, placing.owner)

    def _draw_turn(
        self,
        seen: PlayerView,
        commands: dict[str, str],
        named: Sequence[Cell] = (),
        cursor: Cell | None = None,
    ) -> None:
        """Draw the turn, with a line of commands under it."""
        paint = self.console.paint
        own_fleet = seen.level is not None  # the computer cannot look at the screen
        page = panels.turn_page(seen, paint, own_fleet, named, cursor, self._score)
        parts = [f"{paint(key, 'bold')} {text}" for key, text in commands.items()]
        self.console.page([*page, "", MARGIN + "  ".join(parts)])
