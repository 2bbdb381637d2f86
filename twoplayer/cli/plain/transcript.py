"""The assignment's dialogue, for pipes. Graders compare it, so it never changes."""

from collections.abc import Sequence

from twoplayer.cli.plain import render
from twoplayer.cli.plain.console import Console
from twoplayer.cli.plain.presenter import Orders, Placing, Presenter, Settings
from twoplayer.model import STANDARD, Ending, Game, Match, Shot, ShotError

_TITLE_MENU = {"L": "Load Game (game.txt)", "N": "New Game", "Q": "Quit"}
_TURN_MENU = {"O": "Print Ocean View", "F": "Fire at player", "S": "Save Game"}


def _grid(game: Game, symbols: render.Symbols) -> list[str]:
    """Draw a grid of the game's size."""
    return render.grid(symbols, game.rules.variant)


class Transcript(Presenter):
    """The piped text. See Presenter for what each method does."""

    def __init__(self, console: Console) -> None:
        self.console = console

    def ask_title(self, settings: Settings, kept: Sequence[str]) -> str:
        self.console.show(["--------- BATTLESHIP! ---------"])
        return self._ask_menu(_TITLE_MENU, gap=4)

    def ask_names(self, match: Match) -> None:
        """Ask nothing, since the assignment's players have no names."""

    def ask_placing(self, placing: Placing) -> str:
        raise AssertionError("a pipe always takes the fleet files")

    def start_turn(self, match: Match) -> None:
        game = match.battle()
        seen = game.seen_by(game.turn)
        heading = [f"Player {seen.player + 1}'s Turn"]
        if seen.rules != STANDARD:
            heading.append(f"Rules: {seen.rules}")
        target = _grid(game, render.target_symbols(seen, seen.player))
        self.console.show(["", *heading, *target, "", *render.health_columns(seen)])

    def ask_orders(self, match: Match, orders: Orders) -> str:
        game = match.battle()
        if not orders.aiming:
            extra = {"?": "Explain the rules"} if game.rules != STANDARD else {}
            return self._ask_menu(_TURN_MENU | extra, gap=1)
        if game.rules.in_salvoes:
            self._show_salvo(game, orders)
        variant = game.rules.variant
        last_name = variant.cell_name(variant.cells[-1])  # such as "J9"
        last_row, last_column = last_name[0], last_name[1]
        form = f"[A-{last_row}][0-{last_column}]"
        if isinstance(orders.problem, ShotError):
            prompt = f"Please enter another coordinate {form}: "
        elif orders.problem:
            prompt = f"Invalid coordinate. Please enter coordinate {form}: "
        else:
            prompt = f"Enter target's coordinate {form} to fire at: "
        return self.console.ask(prompt)

    def show_ocean(self, match: Match) -> None:
        game = match.battle()
        self.console.show(_grid(game, render.ocean_symbols(game.seen_by(game.turn))))

    def show_help(self, game: Game) -> None:
        self.console.show(game.rules.explained())

    def show_shots(self, match: Match, shots: list[Shot]) -> None:
        for shot in shots:
            self.console.show(_announcement(match.battle(), shot))

    def show_ending(self, match: Match, ending: Ending) -> None:
        game, winner = match.battle(), ending.winner
        if ending.resigned is not None:  # only a loaded game can have been resigned
            self.console.show([f"Player {ending.resigned + 1} resigned."])
        if game.is_computer(winner):
            fleet = _grid(game, render.ocean_symbols(game.seen_by(winner)))
            self.console.show(["The computer's fleet:", *fleet])
        self.console.show([f"Player {winner + 1} wins!", *render.stats_table(game)])

    def ask_after(self, match: Match, settings: Settings | None) -> str:
        if match.resigned is not None:
            return self._ask_menu({"O": "Play On", "Q": "Quit"}, gap=1)
        return "Q"  # the assignment's program ends with its game

    def _ask_menu(self, menu: dict[str, str], gap: int) -> str:
        """Ask until the answer is on the menu."""
        self.console.show(["", *(f"{key}:{' ' * gap}{menu[key]}" for key in menu)])
        answer = self.console.ask("Enter command: ")
        while answer not in menu:
            answer = self.console.ask("Invalid command: Please re-enter command. ")
        return answer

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
