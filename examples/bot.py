"""A small Battleship bot to copy and improve. docs/arena.md has the protocol."""

import argparse
import itertools
import random
import sys

LENGTHS = {"A": 5, "B": 4, "C": 3, "S": 3, "D": 2, "P": 1}
SHAPES = {
    "quick": (6, "BCD"),
    "three": (10, "ABS"),
    "five": (10, "ABCSD"),
    "ten": (10, "BCCDDDPPPP"),
    "german": (10, "ABBCCCDDDD"),
}
NEAR = (-1, 0, 1)

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--fleet", choices=SHAPES, default="five")
parser.add_argument("--grid", type=int, default=10)
parser.add_argument("--ships")
flags = parser.parse_args()
SIDE, FLEET = (flags.grid, flags.ships.upper()) if flags.ships else SHAPES[flags.fleet]

# Each cell's name, such as "B7", and its column and row.
CELLS = {f"{'ABCDEFGHIJ'[x]}{y + 1}": (x, y) for y in range(SIDE) for x in range(SIDE)}
NAMES = {spot: name for name, spot in CELLS.items()}


def place(margin: tuple[int, ...]) -> str | None:
    """Hide the ships at random, with water round each. None if one has no room."""
    free, ships = set(NAMES), []
    for letter in FLEET:
        lines = [
            [(x + i * dx, y + i * dy) for i in range(LENGTHS[letter])]
            for x, y in sorted(free)
            for dx, dy in ((1, 0), (0, 1))
        ]
        if not (lines := [line for line in lines if free.issuperset(line)]):
            return None
        ship = random.choice(lines)
        free -= {(x + i, y + j) for x, y in ship for i in margin for j in margin}
        ships.append(f"{letter}:{NAMES[ship[0]]}-{NAMES[ship[-1]]}")
    return ";".join(ships)


def hide() -> str:
    """Keep the ships apart, which every rule allows, unless they are too tight."""
    margins = itertools.chain([NEAR] * 1000, itertools.repeat((0,)))
    return next(filter(None, map(place, margins)))


def promise(cell: str, results: dict[str, str]) -> float:
    """Prefer cells beside a hit, then one colour of a chessboard, then any."""
    x, y = CELLS[cell]
    beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    hits = sum(results.get(NAMES.get(spot, "")) == "hit" for spot in beside)
    return 2 * hits + (x + y) % 2 + random.random()


results: dict[str, str] = {}  # "miss", "hit" or "sunk" for each cell that was tried

for line in sys.stdin:
    command, *words = line.split() or [""]
    reply = "ok"
    if command == "new":
        random.seed(words[0])
        results.clear()
    elif command == "place":
        reply = hide()
    elif command == "fire":  # "fire 3" asks for a salvo of three.
        untried = [cell for cell in CELLS if cell not in results]
        untried.sort(key=lambda cell: -promise(cell, results))
        reply = " ".join(untried[: int(words[0]) if words else 1])
    elif command == "result":
        results[words[0]] = words[1]
    else:
        reply = "error unknown command"
    print(reply, flush=True)  # Without the flush, the referee never sees the reply.
