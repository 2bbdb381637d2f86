"""The one place that decides whether a page with a secret fleet may be drawn."""

from twoplayer.cli.plain.console import Owner


class Curtain:
    """A curtain closes over a secret page once anything, such as the help, covers it.

    By the time the page could come back, someone else may be at the keyboard. So the
    curtain stays closed until the fleet's owner asks to see the page again.
    """

    def __init__(self) -> None:
        self.owner: Owner | None = None  # whose secret the page is, if anybody's
        self._has_shown_a_secret = False
        self._was_covered = False

    def turn_to(self, owner: Owner | None) -> None:
        """Take note of a new page. One that has no owner covers any secret page."""
        self.owner = owner
        if owner is None:
            self.cover()
        else:
            self._has_shown_a_secret = True

    def cover(self) -> None:
        """Take note that something else has been in the secret page's place."""
        if self._has_shown_a_secret:
            self._was_covered = True

    def open(self) -> None:
        """Let the secret page be drawn again, because its owner has asked."""
        self._was_covered = False

    def is_closed(self) -> bool:
        """Tell whether the current page must not be drawn."""
        return self.owner is not None and self._was_covered
