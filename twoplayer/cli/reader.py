"""The presenter of --plain: the whole game as lines of text, in reading order."""

from twoplayer.cli.drawing import in_words
from twoplayer.cli.keys.answers import plain_placing
from twoplayer.cli.menus.for_people import ForPeople
from twoplayer.cli.menus.helping import help_page
from twoplayer.cli.plain import render
from twoplayer.cli.plain.console import Console
from twoplayer.cli.plain.narration import (
    player_name,
    round_shown,
    score_of,
    sum_up,
    turns_so_far,
)
from twoplayer.cli.plain.presenter import Orders, Placing
from twoplayer.model import Ending, Game, Layout, Match, PlayerView, Shot, game_title

_COMMANDS = [
    "Type a cell, such as B7, to fire. L lists your shots, and O tells of your fleet.",
    "G turns the grid on or off, and ? gives the other commands.",
]


class Reader(ForPeople):
    """For screen readers and IDEs. See Presenter for what each method does."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        # At a real terminal, --plain means a screen reader, which reads a grid badly.
        self._has_grids = not console.is_at_a_terminal()
        self._game: Game | None = None  # the one whose turn was told last
        self._told = 0  # how many of its shots have been told
        self._placing: Placing | None = None  # the one that was told last
        self._placed: tuple[Layout, bool] | None = None  # its ships, and _has_grids

    def ask_placing(self, placing: Placing) -> str:
        console = self.console
        console.help = help_page("placing", placing.rules, console)
        while True:
            self._tell_placing(placing)
            answer = console.ask(placing.prompt())
            if answer == "G":
                self._switch_grids()
                continue
            try:
                return plain_placing(answer, placing.next_ship(), placing.rules.variant)
            except ValueError as error:
                console.warn(f"{error}.")

    def start_turn(self, match: Match) -> None:
        game = match.battle()
        seen = match.seen_by(game.turn)
        self.console.help = help_page("turn", seen.rules, self.console)
        lines = ["", *self._grid(seen, render.target_symbols(seen, seen.player))]
        if game is not self._game:  # it has just been begun or resumed
            self._game, self._told = game, 0
            lines.append(f"Game {match.number()}: {game_title(seen.rules)}.")
            lines += [f"{score_of(match)}.", *_COMMANDS]
        lines += self._news(seen)
        heading = f"{player_name(seen, seen.turn)}'s Turn, round {round_shown(seen)}."
        lines += [f"{heading} {in_words.ships_afloat(seen)}", *in_words.open_hits(seen)]
        self.console.show(lines)

    def ask_orders(self, match: Match, orders: Orders) -> str:
        console, seen = self.console, match.seen_by(match.battle().turn)
        if orders.problem:
            console.warn(f"{orders.problem}.")
        while True:
            answer = console.ask(_prompt(seen, orders))
            if answer in ("L", "LIST"):
                console.show(in_words.shots_so_far(seen))
            elif answer in ("G", "GRID"):
                self._switch_grids()
                console.show(self._grid(seen, render.target_symbols(seen, seen.player)))
            else:
                return self._typed_orders(answer, orders)

    def show_ocean(self, match: Match) -> None:
        seen = match.seen_by(match.battle().turn)
        lines = self._grid(seen, render.ocean_symbols(seen)) + in_words.own_fleet(seen)
        if seen.level:
            self.console.show(lines)
        else:
            self._show_in_secret(match, lines)

    def show_help(self, game: Game) -> None:
        self.console.show(help_page("turn", game.rules, self.console))

    def show_shots(self, match: Match, shots: list[Shot]) -> None:
        """Wait for the next turn, which tells the results just above its prompt."""

    def _present_ending(
        self, match: Match, ending: Ending, notes: list[str]
    ) -> list[str]:
        seen = match.seen_by(ending.winner)
        # The ending itself tells the winning turn.
        untold = len(seen.last_turn(ending.winner)) if ending.resigned is None else 0
        is_followed = self._game is match.game
        news = self._news(seen, leave_out=untold) if is_followed else []
        self.console.show(["", *news, *in_words.ending_page(match, ending, notes)])
        return ["The game is over. What next?"]

    def _news(self, seen: PlayerView, leave_out: int = 0) -> list[str]:
        """Tell the shots since the last time, or on resuming the last two turns."""
        new_shots = seen.shots[self._told : len(seen.shots) - leave_out]
        self._told = len(seen.shots)
        lines = []
        for turn in turns_so_far(seen)[-2:]:
            lines += sum_up(seen, [shot for shot in turn if shot in new_shots])
        return lines

    def _tell_placing(self, placing: Placing) -> None:
        """Tell the fleet so far and the commands, unless nothing has changed."""
        layout, variant = placing.shown(), placing.rules.variant
        placed = (dict(layout), self._has_grids)
        if placing is self._placing and placed == self._placed:
            return
        self._placing, self._placed = placing, placed
        lines = ["", placing.heading]
        if self._has_grids:
            cells = [cell for berth in layout.values() for cell in berth]
            lines += render.grid(dict.fromkeys(cells, "*"), variant, blank=".")
        lines += in_words.placed_ships(layout, variant)
        lines += [f"{key}: {text}" for key, text in placing.commands().items()]
        lines.append(f"G: Turn the grid {'off' if self._has_grids else 'on'}")
        self.console.show(lines)

    def _grid(self, seen: PlayerView, symbols: render.Symbols) -> list[str]:
        """Draw a grid, unless grids have been turned off."""
        return render.grid(symbols, seen.rules.variant) if self._has_grids else []

    def _switch_grids(self) -> None:
        """Turn the grids off, or on again."""
        self._has_grids = not self._has_grids
        self.console.tell(f"The grid is {'on' if self._has_grids else 'off'}.")


def _prompt(seen: PlayerView, orders: Orders) -> str:
    """Return the question to ask. In a salvo it first lists the cells named so far."""
    if not seen.rules.in_salvoes:
        return "Fire at: "
    question = f"Shot {len(orders.named) + 1} of {orders.due}: "
    names = ", ".join(map(seen.rules.variant.cell_name, orders.named))
    return f"Named so far: {names}. {question}" if names else question
