"""What the tests share: ways to run the real programs."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BATCH = [sys.executable, str(ROOT / "battleship.py")]
GAME = [sys.executable, "-m", "twoplayer"]

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX system")


def environment(**changes):
    """Return the environment of a user who has set nothing special."""
    unwanted = ("PYTHON", "NO_COLOR", "LINES", "COLUMNS")
    kept = {k: v for k, v in os.environ.items() if not k.startswith(unwanted)}
    return {**kept, "PYTHONPATH": str(ROOT), **changes}


def run(command, stdin=b"", **changes):
    """Run a process, and return its status, stdout and stderr."""
    done = subprocess.run(
        command,
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env=environment(**changes),
        timeout=60,
    )
    out, err = (
        each.decode(errors="surrogateescape").replace(os.linesep, "\n")
        for each in (done.stdout, done.stderr)
    )
    return done.returncode, out, err


def start(command):
    """Start a process, with a pipe on each of its streams."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, env=environment(), **pipes)


def write(name, content):
    """Write a file in the working folder, byte for byte, and return its name."""
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name
