"""The view for people at a terminal: one page at a time, with shortcuts."""

from collections.abc import Sequence

from twoplayer.cli import panels
from twoplayer.cli.console import Console
from twoplayer.cli.view import Orders, Settings, View
from twoplayer.model import HOUSE_RULES, Cell, Game, Shot, cell_name
from twoplayer.opponent import LEVELS

_HELP = """\
Sink all five enemy ships: Carrier (CAR) 5 cells, Battleship (BAT) 4,
Cruiser (CRU) 3, Submarine (SUB) 3 and Destroyer (DES) 2.

Type                                      On a grid
B7  fire at row B, column 7               H    a hit on a ship still afloat
F   be asked where; Enter backs out       #    a sunk ship
U   take back a shot (+) of a salvo       M    a miss (~ once it is stale)
O   see your own fleet                    [ ]  the latest shots
S   save to game.txt                      *    your ship (^ v < > its heading)
Q   quit; R at the title resumes          X    your ship, where it is hit
"""


class Screen(View):
    """See View for what each method does."""

    shortcuts = True

    def __init__(self, console: Console) -> None:
        self.console = console

    def ask_title(self, settings: Settings, resumable: bool) -> str:
        while True:
            level = settings.level
            against = f"against the computer ({level})" if level else "for two people"
            menu = {"R": "Resume"} if resumable else {}
            menu |= {
                "N": f"New Game {against}",
                "C": "Play the Computer",
                "H": f"House Rules: {settings.rules}",
                "L": "Load Game (game.txt)",
                "Q": "Quit",
            }
            answer = self._ask_menu("--------- BATTLESHIP! ---------", menu)
            if answer == "H":
                self._ask_rules(settings)
            elif answer == "C":
                if level := self._ask_level():
                    settings.level = level
                    return "N"
            elif answer:
                return answer

    def start_turn(self, game: Game) -> None:
        """Do nothing: each question draws the whole turn."""

    def ask_orders(self, game: Game, orders: Orders) -> str:
        if orders.problem:
            self.console.warn(f"{orders.problem}.")
        commands = "B7 or F: Fire   O: Your fleet   S: Save   Q: Quit   ?: Help"
        prompt = "Enter command: "
        if orders.aiming:
            take_back = "U: Take back   " if orders.named else ""
            commands = f"B7: Fire there   {take_back}Enter: Back to the menu"
            prompt = "Fire at: "
        if game.rules.in_salvoes:
            so_far = "".join(f"{cell_name(cell)} " for cell in orders.named)
            prompt = f"Shot {len(orders.named) + 1} of {orders.due}: {so_far}"
        self._draw(
            game, commands, own_fleet=game.computer is not None, named=orders.named
        )
        return self.console.ask(prompt)

    def show_ocean(self, game: Game) -> None:
        if game.computer:
            self.console.tell("Your fleet is on the right.")
            return
        self._draw(game, f"Player {2 - game.turn}, look away.", own_fleet=False)
        self.console.ask(f"Player {game.turn + 1} only: press Enter ")
        try:
            self._draw(game, "", own_fleet=True)
            self.console.ask("Press Enter to hide your fleet. ")
        finally:
            self.console.conceal()

    def show_help(self, game: Game) -> None:
        standard = [
            "Standard rules: one shot each turn, and ships stay where they are."
        ]
        rules = panels.wrap(game.rules.explained() or standard)
        self.console.page([*_HELP.split("\n"), *rules, ""])
        self.console.ask("Press Enter to go back. ")

    def show_shots(self, game: Game, shots: list[Shot]) -> None:
        """Do nothing: the next page sums up the last turns."""

    def show_ending(self, game: Game, winner: int) -> None:
        self.console.leave_with(panels.ending(game, winner, self.console.paint))

    def _draw(
        self, game: Game, commands: str, own_fleet: bool, named: Sequence[Cell] = ()
    ) -> None:
        """Draw the turn, with a line of commands under it."""
        turn = panels.turn_page(
            game.seen_by(game.turn), self.console.paint, own_fleet, named
        )
        self.console.page([*turn, *([""] if turn[-1] else []), commands])

    def _ask_menu(self, heading: str, menu: dict[str, str]) -> str:
        """Ask until the answer is on the menu, or is empty."""
        items = panels.wrap([f"{key}: {text}" for key, text in menu.items()])
        while True:
            self.console.page([self.console.paint(heading, "bold"), "", *items, ""])
            answer = self.console.ask("Enter command: ")
            if answer in menu or not answer:
                return answer
            if answer[0] in menu and menu[answer[0]].upper().split()[0] == answer:
                return answer[0]  # spelled out, as in "hard" or "quit"
            self.console.warn(f"Type one of {', '.join(menu)}.")

    def _ask_level(self) -> str | None:
        """Ask how well the computer should play. None means to go back."""
        levels = dict(zip("ENHX", LEVELS, strict=True))
        menu = {key: level.capitalize() for key, level in levels.items()}
        heading = "How well should the computer play? (Enter goes back.)"
        return levels.get(self._ask_menu(heading, menu))

    def _ask_rules(self, settings: Settings) -> None:
        """Switch house rules on and off, until an empty answer."""
        names = {str(number): name for number, name in enumerate(HOUSE_RULES, 1)}
        while True:
            menu = {
                key: f"[{'x' if name in settings.rules else ' '}] {HOUSE_RULES[name]}"
                for key, name in names.items()
            }
            answer = self._ask_menu("Switch a rule on or off. (Enter goes back.)", menu)
            if not answer:
                return
            settings.rules = settings.rules.toggled(names[answer])
