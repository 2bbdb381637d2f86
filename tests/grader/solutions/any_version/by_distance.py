# A solution that keeps only the ships' ends, and measures distances between them.
# benchmarks/_solutions.py fills in the constants.
import sys

SIZE = 0
APART = False
LENGTHS = {}
ANSWERS = {}
ERRORS = {}


class Ship:
    def __init__(self, kind, x1, y1, x2, y2):
        self.kind = kind
        self.x1, self.x2 = min(x1, x2), max(x1, x2)
        self.y1, self.y2 = min(y1, y2), max(y1, y2)
        self.hits = 0

    def gaps(self, x1, y1, x2, y2):
        across = max(0, self.x1 - x2, x1 - self.x2)
        up = max(0, self.y1 - y2, y1 - self.y2)
        return across, up

    def is_sunk(self):
        return self.hits == LENGTHS[self.kind]


def stop(rule, line=""):
    print(ERRORS[rule].replace("{line}", line.rstrip("\n")))
    sys.exit()


def lines_of(name):
    try:
        with open(name) as file:
            return file.readlines()
    except OSError:
        stop("missing-file")


def read_fleet(name):
    ships = {}
    for line in lines_of(name):
        kind, *ends = line.split()
        if kind not in LENGTHS or kind in ships:
            stop("composition")
        ship = Ship(kind, *map(int, ends))
        if ship.x1 < 0 or ship.y1 < 0 or ship.x2 > SIZE - 1 or ship.y2 > SIZE - 1:
            stop("out-of-bounds", line)
        if ship.x1 < ship.x2 and ship.y1 < ship.y2:
            stop("diagonal", line)
        if ship.x2 - ship.x1 + ship.y2 - ship.y1 + 1 != LENGTHS[kind]:
            stop("size", line)
        box = ship.x1, ship.y1, ship.x2, ship.y2
        distances = [max(other.gaps(*box)) for other in ships.values()]
        if 0 in distances:
            stop("overlap", line)
        if APART and 1 in distances:
            stop("touching", line)
        ships[kind] = ship
    if len(ships) < len(LENGTHS):
        stop("composition")
    return list(ships.values())


def answer(ships, x, y, is_repeat):
    if min(x, y) < 0 or max(x, y) >= SIZE:
        return ANSWERS["illegal-guess"]
    ship = min(ships, key=lambda ship: sum(ship.gaps(x, y, x, y)))
    steps = sum(ship.gaps(x, y, x, y))
    if steps > 0:
        if is_repeat:
            return ANSWERS["miss-again"]
        if steps == 1:
            return ANSWERS.get("near-miss", ANSWERS["miss"])
        return ANSWERS["miss"]
    if is_repeat:
        return ANSWERS["hit-again"].replace("{ship}", ship.kind)
    ship.hits += 1
    return ANSWERS["sunk" if ship.is_sunk() else "hit"].replace("{ship}", ship.kind)


def main():
    ships = read_fleet(input())
    seen = set()
    for line in lines_of(input()):
        x, y = map(int, line.split())
        print(answer(ships, x, y, (x, y) in seen))
        seen.add((x, y))
        if all(ship.is_sunk() for ship in ships):
            print(ANSWERS["game-over"])
            return


main()
