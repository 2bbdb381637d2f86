"""Check a student's battleship.py against ours: `python3 -m grader --help`.

To Python code it offers one module, `grader.strategies`. The others are private.
"""
