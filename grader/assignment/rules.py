"""The rules that a program is judged by, in the words that a report shows."""

RULES = {
    "start": "The program is battleship.py. It runs, reads two file names with "
    "input() and no prompt, and prints nothing but its answers.",
    "miss": "A first guess at open water is answered 'miss'.",
    "hit": "A first guess at a ship that stays afloat is answered 'hit'.",
    "miss-again": "A repeated guess at open water is answered 'miss (again)'.",
    "hit-again": "A repeated guess at a ship is answered 'hit (again)', and does no "
    "more damage. If that ship has sunk, 'P sunk' may be repeated instead.",
    "sunk": "The guess that hits a ship's last cell is answered with that ship's "
    "letter and 'sunk', as in 'P sunk'.",
    "game-over": "When the last ship has sunk, the program also prints "
    "'all ships sunk: game over', and reads no more guesses.",
    "not-over": "While a ship is afloat, the game is not over. If the guesses run "
    "out, the program ends and prints nothing more.",
    "edges": "x and y both run from 0 to 9: ships and guesses may use every edge.",
    "illegal-guess": "A guess off the board is answered 'illegal guess'. "
    "It changes nothing, and the game goes on.",
    "either-end": "A ship's two ends may be given in either order.",
    "legal-fleet": "A legal fleet is accepted. Its ships may be listed in any order, "
    "and may lie side by side.",
    "spacing": "More than one space may stand between the fields of a placement.",
    "composition": "Unless there is exactly one each of A, B, S, D and P, the "
    "program reports the fleet's composition and quits.",
    "out-of-bounds": "If any part of a ship is off the board, the program "
    "reports that line and quits.",
    "diagonal": "If a ship is neither horizontal nor vertical, the program "
    "reports that line and quits.",
    "size": "A is 5 cells long, B 4, S 3, D 3 and P 2. For any other length, "
    "the program reports that line and quits.",
    "overlap": "If a ship shares a cell with an earlier one, the program "
    "reports the later line and quits.",
    "missing-file": "If a file cannot be read, the program gives an error message "
    "and quits.",
    "random-games": "Every answer in a whole game is right.",
    # The specification leaves these open, so they are asked only on request.
    "two-faults": "Disputed: the first bad line is reported, and for its first "
    "fault of composition, bounds, direction, size and overlap.",
    "sunk-again": "Disputed: a guess at a sunk ship is answered 'hit (again)'.",
    "blank-lines": "Disputed: blank lines are skipped.",
    "lower-case": "Disputed: a ship's letter may be in lower case.",
    "malformed": "Disputed: a placement that is not a word and four integers is "
    "reported as malformed, and a guess that is not two integers is illegal.",
    "own-cases": "The instructor's own cases are answered as their files expect.",
    "classes": "The classes GridPos, Board and Ship exist, each has __init__ and "
    "__str__, and each is used.",
}

DISPUTED = ("two-faults", "sunk-again", "blank-lines", "lower-case", "malformed")
# The rules about guesses. Their games all use one plain fleet.
OF_GUESSES = (
    "miss",
    "hit",
    "miss-again",
    "hit-again",
    "sunk",
    "game-over",
    "not-over",
    "illegal-guess",
)
# The rules about legal fleets. Their games ask for the same answers, on other fleets.
OF_LEGAL_FLEETS = ("edges", "either-end", "legal-fleet", "spacing")
