"""The game through a pipe and at a terminal."""

from twoplayer.cli.device.paper import Paper
from twoplayer.cli.device.terminal import Terminal
from twoplayer.cli.flow.dialogue import Dialogue
from twoplayer.cli.fullscreen.screen import Screen
from twoplayer.cli.options import add_rule_options, parse_options, rules_from
from twoplayer.cli.plain.console import Console, Key
from twoplayer.cli.plain.presenter import Settings
from twoplayer.cli.plain.transcript import Transcript
from twoplayer.cli.reader import Reader

__all__ = [
    "Console",
    "Dialogue",
    "Key",
    "Paper",
    "Reader",
    "Screen",
    "Settings",
    "Terminal",
    "Transcript",
    "add_rule_options",
    "parse_options",
    "rules_from",
]
