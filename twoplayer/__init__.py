"""Battleship for two players. Each folder's __init__.py lists what it offers."""

import sys

from twoplayer._released import ReleasedPaths

sys.meta_path.append(ReleasedPaths())
