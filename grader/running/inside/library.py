"""What a program may use outside its own folder."""

import os
import sys

# A program may read and write these, as it could at a terminal.
DEVICES = (os.devnull, "/dev/stdin", "/dev/stdout", "/dev/stderr")
# Installed packages often lie inside the standard library, in a folder with this name.
PACKAGE_FOLDERS = ("site-packages", "dist-packages")


def library_folders() -> list[str]:
    """Return where the standard library is. Under -S, the path holds nothing else."""
    return list(dict.fromkeys([*sys.path, *map(os.path.realpath, sys.path)]))
