"""Line up a game's output with the right answers, so that one slip spoils no other.

If `miss, hit, miss` is due and a program prints `hit, miss`, it has left out one
answer. It has not got all three wrong.

The method is an edit distance: each way of pairing the lines has a cost, and the
cheapest wins. difflib looks for the longest common run instead, and among many lines of
`hit` and `miss` that often pairs a line with the wrong guess.
"""

from grader.assignment import Words

# The index of a right answer and the index of a line. None stands for no partner.
Pair = tuple[int | None, int | None]

# The costs. A wrong answer is a little likelier than a line added or left out.
_OTHER_WORDS = 2
_WRONG = 10
_UNREACHED = 10  # for each answer that is still due after the program's last line
_GAP = 11

# The work grows with the square of the length, so after the first difference only
# this many answers are lined up. The rest are paired off in order.
_MOST_ANSWERS = 200


def line_up(
    words: Words, due: list[list[str]], lines: list[str], was_cut_short: bool
) -> list[Pair]:
    """Pair each line with an answer, which is a list of the texts that are right.

    Answers that are still due after the last line are in no pair.
    """
    start = 0
    while start < min(len(due), len(lines)) and lines[start] in due[start]:
        start += 1
    pairs: list[Pair] = [(index, index) for index in range(start)]

    end = start + _MOST_ANSWERS
    unreached = 0 if was_cut_short else _UNREACHED
    cheapest = _cheapest_pairs(words, due[start:end], lines[start:end], unreached)
    for answer, line in cheapest:
        pairs.append((_shifted(answer, start), _shifted(line, start)))

    for index in range(end, len(lines)):
        pairs.append((index if index < len(due) else None, index))
    return pairs


def _shifted(index: int | None, start: int) -> int | None:
    """Turn an index into a slice back into an index into the whole list."""
    return None if index is None else start + index


def _cheapest_pairs(
    words: Words, due: list[list[str]], lines: list[str], unreached: int
) -> list[Pair]:
    """Return the pairs that cost least. Among equals, pair as early as possible."""
    kinds = [words.kind_of(line) for line in lines]
    cost = [_costs(words, texts, lines, kinds) for texts in due]

    # least[i][j] is the least cost of lining up due[i:] with lines[j:].
    least = [[0] * (len(lines) + 1) for _ in range(len(due) + 1)]
    for i in reversed(range(len(due) + 1)):
        for j in reversed(range(len(lines) + 1)):
            if j == len(lines):
                least[i][j] = unreached * (len(due) - i)
            elif i == len(due):
                least[i][j] = _GAP * (len(lines) - j)
            else:
                paired = cost[i][j] + least[i + 1][j + 1]
                line_added = _GAP + least[i][j + 1]
                answer_left_out = _GAP + least[i + 1][j]
                least[i][j] = min(paired, line_added, answer_left_out)

    # Walk from the start, and at each step make the choice that gave the least cost.
    pairs: list[Pair] = []
    i = j = 0
    while j < len(lines):
        if i < len(due) and least[i][j] == cost[i][j] + least[i + 1][j + 1]:
            pairs.append((i, j))
            i += 1
            j += 1
        elif least[i][j] == _GAP + least[i][j + 1]:
            pairs.append((None, j))
            j += 1
        else:
            pairs.append((i, None))
            i += 1
    return pairs


def _costs(
    words: Words, texts: list[str], lines: list[str], kinds: list[str]
) -> list[int]:
    """Return the cost of taking each line, whose kind is given, for one answer."""
    right_kinds = [words.kind_of(text) for text in texts]
    return [
        0 if line in texts else _OTHER_WORDS if kind in right_kinds else _WRONG
        for line, kind in zip(lines, kinds, strict=True)
    ]
