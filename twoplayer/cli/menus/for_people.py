"""What the full screen and --plain share: the title, the names and the ending."""

from abc import abstractmethod
from collections.abc import Sequence

from twoplayer.cli.keys.answers import action_of, plain_orders
from twoplayer.cli.keys.waiting import wait_for_enter, wait_for_owner
from twoplayer.cli.menus import afterwards, setting_up, title
from twoplayer.cli.menus.reviewing import Reviews
from twoplayer.cli.plain.console import Console, Key, QuitRequest
from twoplayer.cli.plain.narration import counted, owner_of
from twoplayer.cli.plain.presenter import BackToTitle, Orders, Presenter, Settings
from twoplayer.cli.plain.render import MARGIN
from twoplayer.model import PLAYERS, UNKNOWN_ROUND, Ending, Match, checked_name
from twoplayer.opponent import whole_percent

_NO_ORDER = "Streaks count from the load, as that save did not hold the order of shots."


class ForPeople(Presenter):
    """The base of Screen and Reader. See Presenter for what each method does."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self._ending: list[str] = []
        self._reviews: Reviews | None = None  # of the game that has just ended

    def ask_title(self, settings: Settings, kept: Sequence[str]) -> str:
        return title.ask_title(self.console, settings, kept)

    def ask_names(self, match: Match) -> None:
        for player in PLAYERS:
            self._ask_name(match, player)
            if not match.names[0]:
                return

    def show_ending(self, match: Match, ending: Ending) -> None:
        reviews = self._reviews = Reviews(self.console, match)
        people = [each for each in reviews.players if not match.is_computer(each)]
        heading = f"{owner_of(match, ending.winner).name} wins!"
        notes = []
        for player, advice in reviews.of(people, heading).items():
            whose = "Your" if match.level else f"{owner_of(match, player).name}'s"
            score = f"{whole_percent(advice.review.share)} out of 100"
            notes.append(
                f"{whose} choice of cells scores {score}. Luck does not count."
            )
        if any(shot.round == UNKNOWN_ROUND for shot in match.battle().shots):
            notes.append(_NO_ORDER)
        self._ending = self._present_ending(match, ending, notes)

    def ask_after(self, match: Match, settings: Settings | None) -> str:
        reviews = self._reviews or Reviews(self.console, match)
        return afterwards.ask_after(self.console, reviews, self._ending, settings)

    @abstractmethod
    def _present_ending(
        self, match: Match, ending: Ending, notes: list[str]
    ) -> list[str]:
        """Lay the ending out, and return the lines to show above its menu."""

    def _show_in_secret(self, match: Match, page: list[str]) -> None:
        """Show a page to the player on turn alone, after a warning. Then hide it."""
        console, owner = self.console, owner_of(match, match.battle().turn)
        reply = wait_for_owner(console, owner)
        if reply == "Enter":
            try:
                console.secret_page(page, owner)
                reply = wait_for_enter(console, "Press Enter to hide your fleet. ")
            finally:
                console.conceal()
        if reply == "Q":
            raise QuitRequest

    def _typed_orders(self, answer: str, orders: Orders) -> str:
        """Return a typed answer in its plain form, such as "S" for "SAVE".

        If only part of a salvo is named, S and a bare Enter also get a word of advice.
        """
        answer = plain_orders(answer)
        if orders.named and answer == "S":
            self.console.tell("The cells named so far are kept only in the autosave.")
        elif orders.named and answer == "":
            missing = counted(orders.due - len(orders.named), "more cell")
            self.console.tell(f"Name {missing}, and the salvo is fired.")
        return answer

    def _ask_name(self, match: Match, player: int) -> None:
        """Ask for one name, until it is usable or empty."""
        console = self.console
        top = ["Who is playing?"]
        if console.has_keys:
            top = setting_up.heading(console, top[0])
        while True:
            if player == 0 or console.has_pages:
                console.page([*top, f"{MARGIN}Type a name, or just Enter to skip.", ""])
            answer = console.listen(f"{MARGIN}Player {player + 1}'s name: ")
            if action_of(answer) == "Q":
                raise EOFError
            if action_of(answer) in ("cancel", "MENU"):
                raise BackToTitle
            if isinstance(answer, Key):
                continue
            try:
                match.names[player] = checked_name(console.as_typed)
            except ValueError as error:
                console.warn(f"That will not do: {error}.")
                continue
            if not match.has_like_names():
                return
            console.warn("Give the two players different names.")
