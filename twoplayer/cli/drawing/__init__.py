"""The full screen's pages, as lines of text. Nothing here prints or reads a key."""

from twoplayer.cli.drawing.canvas import Canvas, headed

__all__ = ["Canvas", "headed"]
