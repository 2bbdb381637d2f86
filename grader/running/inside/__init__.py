"""The code that runs in the same process as a student's program.

These modules import only each other and a few of Python's own, since every case pays
for what they load. They are never told what output is expected. Start at launch.py.
"""
