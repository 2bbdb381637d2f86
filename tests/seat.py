"""A seat at an 80 x 24 pseudo-terminal, in front of the real game."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time

import pyte
from support import GAME, environment

PROMPT = re.compile(r"(:( [A-J]\d)*|Enter|\[y/N\]|Press Enter.*\.|command\.) $")


class Seat:
    def __init__(self, options="", stderr=None, **variables):
        self.keyboard, self.device = pty.openpty()
        fcntl.ioctl(self.device, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.modes = termios.tcgetattr(self.device)
        self.screen = pyte.HistoryScreen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.process = subprocess.Popen(
            [*GAME, *options.split()],
            stdin=self.device,
            stdout=self.device,
            stderr=stderr or self.device,
            env=environment(**{"TERM": "xterm", "INPUTRC": os.devnull, **variables}),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        self.wait(0, b"BATTLESHIP")

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def type(self, *answers):
        """Give each answer in turn, and return the screen after the last."""
        for answer in answers:
            start = len(self.output)
            os.write(self.keyboard, f"{answer}\r".encode())
            self.wait(start, b"\n")
        return self.text

    def wait(self, start, sign):
        """Read until the game has shown a sign and is asking again, or has ended."""
        deadline = time.monotonic() + 30
        while True:
            assert time.monotonic() < deadline, self.text
            ended = self.process.poll() is not None
            if select.select([self.keyboard], [], [], 0.005)[0]:
                data = os.read(self.keyboard, 65536)
                self.output += data
                self.stream.feed(data)
            elif ended or (sign in self.output[start:] and self.asking()):
                return

    def asking(self):
        return PROMPT.search(self.output.rpartition(b"\n")[2].decode())

    def signal(self, number):
        """Send a signal until the game ends: readline can sleep through the first."""
        for _ in range(30):
            self.process.send_signal(number)
            try:
                self.process.wait(1)
            except subprocess.TimeoutExpired:
                continue
            self.wait(0, b"")
            break
        return self.process.returncode

    def is_restored(self):
        left = self.output.rfind(b"\x1b[?1049l") > self.output.rfind(b"\x1b[?1049h")
        same_modes = termios.tcgetattr(self.device) == self.modes
        return left and same_modes and b"Traceback" not in self.output

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)
        os.close(self.device)
