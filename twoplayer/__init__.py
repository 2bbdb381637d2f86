"""Battleship for two players, at a terminal or through a pipe."""
