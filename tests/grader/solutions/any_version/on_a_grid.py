# A solution with a grid of lists. benchmarks/_solutions.py fills in the constants.
import sys

SIZE = 0
APART = False
LENGTHS = {}
ANSWERS = {}
ERRORS = {}


def say(answer, ship=""):
    print(ANSWERS[answer].replace("{ship}", ship))


def fail(rule, line=""):
    print(ERRORS[rule].replace("{line}", line))
    sys.exit()


def read(name):
    try:
        return open(name).read().splitlines()
    except OSError:
        fail("missing-file")


def on_board(x, y):
    return x >= 0 and x < SIZE and y >= 0 and y < SIZE


def has_ship(grid, x, y):
    return on_board(x, y) and grid[x][y] is not None


def place(grid, line):
    words = line.split()
    kind = words[0]
    x1, y1, x2, y2 = [int(word) for word in words[1:]]
    if not on_board(x1, y1) or not on_board(x2, y2):
        fail("out-of-bounds", line)
    if x1 != x2 and y1 != y2:
        fail("diagonal", line)
    cells = []
    for x in range(min(x1, x2), max(x1, x2) + 1):
        for y in range(min(y1, y2), max(y1, y2) + 1):
            cells.append((x, y))
    if len(cells) != LENGTHS[kind]:
        fail("size", line)
    for x, y in cells:
        if grid[x][y] is not None:
            fail("overlap", line)
    if APART:
        for x, y in cells:
            for dx in (-1, 0, 1):
                for dy in (-1, 0, 1):
                    if has_ship(grid, x + dx, y + dy):
                        fail("touching", line)
    for x, y in cells:
        grid[x][y] = kind


def is_near(grid, x, y):
    for dx, dy in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        if has_ship(grid, x + dx, y + dy):
            return True
    return False


def main():
    lines = read(input())
    if sorted(line.split()[0] for line in lines) != sorted(LENGTHS):
        fail("composition")
    grid = [[None] * SIZE for _ in range(SIZE)]
    for line in lines:
        place(grid, line)
    left = dict(LENGTHS)
    guessed = []
    for line in read(input()):
        x, y = [int(word) for word in line.split()]
        if not on_board(x, y):
            say("illegal-guess")
            continue
        kind = grid[x][y]
        if kind is None:
            if (x, y) in guessed:
                say("miss-again")
            elif "near-miss" in ANSWERS and is_near(grid, x, y):
                say("near-miss")
            else:
                say("miss")
        elif (x, y) in guessed:
            say("hit-again", kind)
        else:
            left[kind] -= 1
            say("sunk" if left[kind] == 0 else "hit", kind)
        guessed.append((x, y))
        if sum(left.values()) == 0:
            say("game-over")
            break


main()
