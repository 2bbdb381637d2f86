"""Battleship for two players. Each folder's __init__.py lists what it offers."""
