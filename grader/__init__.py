"""Check a student's battleship.py against ours: `python3 -m grader --help`.

A check passes through the folders in this order: assignment, suite, finding, running,
marking, deciding, reporting and outputs. The folder commands joins them, and the folder
sites knows what each course site sends and takes. A folder's __init__.py lists what it
offers the rest.

Other Python code may import one module, `grader.strategies`. The others are private.
"""
