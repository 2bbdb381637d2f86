# A correct solution, in the style of a first course. The tests plant bugs in its text.
import sys

SIZES = {"A": 5, "B": 4, "S": 3, "D": 3, "P": 2}


class GridPos:
    def __init__(self, x, y):
        self.x = x
        self.y = y
        self.ship = None
        self.guessed = False


class Ship:
    def __init__(self, kind):
        self.kind = kind
        self.left = SIZES[kind]

    def __str__(self):
        return self.kind


class Board:
    def __init__(self):
        self.grid = [[GridPos(x, y) for y in range(10)] for x in range(10)]
        self.ships = []

    def place(self, line):
        words = line.split()
        kind = words[0]
        ends = [int(word) for word in words[1:]]
        for check in [check_bounds, check_direction, check_size, check_overlap]:
            check(self, line, kind, *ends)
        ship = Ship(kind)
        for x, y in cells(*ends):
            self.grid[x][y].ship = ship
        self.ships.append(ship)

    def guess(self, x, y):
        if x < 0 or x > 9 or y < 0 or y > 9:
            print("illegal guess")
            return
        pos = self.grid[x][y]
        if pos.ship is None:
            print("miss (again)" if pos.guessed else "miss")
        elif pos.guessed:
            print("hit (again)")
        else:
            pos.ship.left -= 1
            print(f"{pos.ship} sunk" if pos.ship.left == 0 else "hit")
        pos.guessed = True
        if all(ship.left == 0 for ship in self.ships):
            print("all ships sunk: game over")
            sys.exit(0)


def fail(message):
    print("ERROR: " + message)
    sys.exit(1)


def cells(x1, y1, x2, y2):
    found = []
    for x in range(min(x1, x2), max(x1, x2) + 1):
        for y in range(min(y1, y2), max(y1, y2) + 1):
            found.append((x, y))
    return found


def check_bounds(board, line, kind, x1, y1, x2, y2):
    if min(x1, y1, x2, y2) < 0 or max(x1, y1, x2, y2) > 9:
        fail("ship out-of-bounds: " + line)


def check_direction(board, line, kind, x1, y1, x2, y2):
    if x1 != x2 and y1 != y2:
        fail("ship not horizontal or vertical: " + line)


def check_size(board, line, kind, x1, y1, x2, y2):
    if max(abs(x2 - x1), abs(y2 - y1)) + 1 != SIZES[kind]:
        fail("incorrect ship size: " + line)


def check_overlap(board, line, kind, x1, y1, x2, y2):
    for x, y in cells(x1, y1, x2, y2):
        if x in range(10) and y in range(10) and board.grid[x][y].ship:
            fail("overlapping ship: " + line)


def check_fleet(lines):
    if sorted(line.split()[0] for line in lines) != sorted(SIZES):
        fail("fleet composition incorrect")


def read(name):
    try:
        with open(name) as file:
            return file.readlines()
    except OSError:
        fail("Could not open file: " + name)


def main():
    board = Board()
    placements = read(input())
    check_fleet(placements)
    for line in placements:
        board.place(line)
    guesses = read(input())
    for line in guesses:
        x, y = line.split()
        board.guess(int(x), int(y))


if __name__ == "__main__":
    main()
