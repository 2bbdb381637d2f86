"""The assignment's dialogue, for pipes and for --plain.

Graders compare the piped text, so it never changes. What is added for a person at a
terminal is behind `console.interactive`, and its words are in plain_help.py.
"""

from collections.abc import Sequence

from twoplayer.cli.plain import plain_help, render
from twoplayer.cli.plain.console import Console, ask_player
from twoplayer.cli.plain.narration import sum_up, turns_so_far
from twoplayer.cli.plain.presenter import Orders, Placing, Presenter, Settings
from twoplayer.model import STANDARD, Game, Shot, ShotError

_TITLE_MENU = {"L": "Load Game (game.txt)", "N": "New Game", "Q": "Quit"}
_TURN_MENU = {"O": "Print Ocean View", "F": "Fire at player", "S": "Save Game"}


def _grid(game: Game, symbols: render.Symbols) -> list[str]:
    """Draw a grid of the game's size."""
    return render.grid(symbols, game.rules.variant)


class Transcript(Presenter):
    """For pipes and for --plain. See Presenter for what each method does."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self._game: Game | None = None  # the one whose menu was shown last

    def ask_title(self, settings: Settings, resumable: bool) -> str:
        menu = dict(_TITLE_MENU)
        if resumable:
            menu["R"] = "Resume"
        self.console.help = plain_help.TITLE
        self.console.show(["--------- BATTLESHIP! ---------"])
        return self._ask_menu(menu, gap=4)

    def hand_over(self) -> None:
        self.console.page(["Player 1's fleet is ready. Pass the keyboard to Player 2."])
        if ask_player(self.console, "Player 2 only: press Enter ") == "Q":
            raise EOFError

    def ask_placing(self, placing: Placing) -> str:
        self.console.help = plain_help.for_placing(placing.rules)
        cells = [cell for berth in placing.shown().values() for cell in berth]
        symbols = dict.fromkeys(cells, "*")
        grid = render.grid(symbols, placing.rules.variant, blank=".")
        commands = [f"{key}: {text}" for key, text in placing.commands().items()]
        self.console.page([placing.heading, "", *grid, "", *commands, ""])
        return ask_player(self.console, placing.prompt())

    def start_turn(self, game: Game) -> None:
        seen = game.seen_by(game.turn)
        heading = [f"Player {seen.player + 1}'s Turn"]
        if seen.rules != STANDARD:
            heading.append(f"Rules: {seen.rules}")
        target = _grid(game, render.target_symbols(seen, seen.player))
        self.console.show(["", *heading, *target, "", *render.health_columns(seen)])
        self.console.help = plain_help.for_a_turn(game.rules)

    def ask_orders(self, game: Game, orders: Orders) -> str:
        if not orders.aiming:
            extra = {"?": "Explain the rules"} if game.rules != STANDARD else {}
            return self._ask_menu(_TURN_MENU | extra, gap=1, above=self._news(game))
        if game.rules.in_salvoes:
            self._show_salvo(game, orders)
        variant = game.rules.variant
        last_name = variant.cell_name(variant.cells[-1])  # such as "J9"
        last_row, last_column = last_name[0], last_name[1]
        form = f"[A-{last_row}][0-{last_column}]"
        usual = f"Enter target's coordinate {form} to fire at: "
        if isinstance(orders.problem, ShotError):
            prompt = f"Please enter another coordinate {form}: "
        elif orders.problem:
            prompt = f"Invalid coordinate. Please enter coordinate {form}: "
        else:
            prompt = usual
        return ask_player(self.console, prompt, after_help=usual)

    def show_ocean(self, game: Game) -> None:
        self.console.show(_grid(game, render.ocean_symbols(game.seen_by(game.turn))))

    def show_help(self, game: Game) -> None:
        self.console.show(game.rules.explained())

    def show_shots(self, game: Game, shots: list[Shot]) -> None:
        for shot in shots:
            self.console.show(_announcement(game, shot))

    def show_ending(self, game: Game, winner: int) -> None:
        if game.is_computer(winner):
            fleet = _grid(game, render.ocean_symbols(game.seen_by(winner)))
            self.console.show(["The computer's fleet:", *fleet])
        self.console.show([f"Player {winner + 1} wins!", *render.stats_table(game)])

    def ask_after(self, game: Game, settings: Settings) -> str:
        return "Q"  # the assignment's program ends with its game

    def _ask_menu(
        self, menu: dict[str, str], gap: int, above: Sequence[str] = ()
    ) -> str:
        """Ask until the answer is on the menu. At a terminal, Q is allowed too."""
        self.console.show(above if above else [""])
        self.console.show([f"{key}:{' ' * gap}{menu[key]}" for key in menu])
        allowed = [*menu, "Q"] if self.console.interactive else list(menu)
        usual = "Enter command: "
        complaint = "Invalid command: Please re-enter command. "
        answer = ask_player(self.console, usual)
        while answer not in allowed:
            answer = ask_player(self.console, complaint, after_help=usual)
        return answer

    def _news(self, game: Game) -> list[str]:
        """Return what a person at a terminal is told just above a turn's menu.

        The grid has pushed the last results off the screen, so they are repeated. They
        take the place of an empty line, so that a standard turn still fits 24 rows.
        """
        if not self.console.interactive:
            return []
        seen = game.seen_by(game.turn)
        lines = []
        for shots in turns_so_far(seen)[-2:]:
            lines += sum_up(seen, shots)
        if len(lines) == 2 and len(" ".join(lines)) <= render.WIDTH:
            lines = [" ".join(lines)]
        if game is not self._game:
            self._game = game
            lines.append(plain_help.at_the_start(game.turn))
        return lines

    def _show_salvo(self, game: Game, orders: Orders) -> None:
        """Say how far a salvo has got."""
        if orders.problem:
            self.console.warn(f"{orders.problem}; none of that line was taken")
        line = f"Shot {len(orders.named) + 1} of {orders.due}"
        if orders.named:
            names = map(game.rules.variant.cell_name, orders.named)
            line += f", after {' '.join(names)} (U: take back)"
        self.console.show([line])


def _announcement(game: Game, shot: Shot) -> list[str]:
    """Return the lines that tell of one shot, such as ["Carrier hit!"]."""
    cell = game.rules.variant.cell_name(shot.cell)
    by_computer = game.is_computer(shot.player)
    lines = []
    if by_computer:
        lines.append(f"Computer fires at {cell}")
    elif game.rules.in_salvoes:
        lines.append(f"Player {shot.player + 1} fires at {cell}")
    if not shot.hit:
        lines.append("Miss!")
    elif game.rules.unnamed_hits:
        lines.append("Hit!")
    else:
        lines.append(f"{shot.ship} hit!")
    if shot.sunk and by_computer:
        lines.append(f"Computer has sunk your {shot.ship}")
    elif shot.sunk:
        lines.append(f"You have sunk the enemy's {shot.ship}")
    return lines
