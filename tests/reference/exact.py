"""Writes exact.json: robust errors beside a row whose leverage is almost 1.

Everything but the last square root is done in rational arithmetic. Run it from
the top of the project:
    python3 tests/reference/exact.py
"""

import json
import math
from fractions import Fraction

Vector = list[Fraction]
Y = [Fraction(y) for y in (2, 1, 4, 3, 7, 5, 6, 9, 8, 12, 10, 11, 5)]


def dot(a: Vector, b: Vector) -> Fraction:
    return sum((u * v for u, v in zip(a, b)), Fraction(0))


def solve(gram: list[Vector], right: Vector) -> Vector:
    """Gauss-Jordan elimination, for a positive definite matrix."""
    rows = [row + [b] for row, b in zip(gram, right)]
    for k in range(len(rows)):
        pivot = [v / rows[k][k] for v in rows[k]]
        rows = [[v - row[k] * p for v, p in zip(row, pivot)] for row in rows]
        rows[k] = pivot
    return [row[-1] for row in rows]


def cubic(far: int) -> dict[str, list[float]]:
    """The fit of Y to a cubic in 1, ..., 12 and `far`."""
    x = [[Fraction(v) ** k for k in range(4)] for v in [*range(1, 13), far]]
    columns = [list(column) for column in zip(*x)]
    gram = [[dot(a, b) for b in columns] for a in columns]
    theta = solve(gram, [dot(a, Y) for a in columns])
    r = [y - dot(row, theta) for row, y in zip(x, Y)]
    moves = [solve(gram, row) for row in x]
    spare = [1 - dot(row, move) for row, move in zip(x, moves)]

    def errors(power: int, factor: Fraction = Fraction(1)) -> list[float]:
        noise = [factor * e**2 / s**power for e, s in zip(r, spare)]
        return [math.sqrt(dot([move[j] ** 2 for move in moves], noise))
                for j in range(4)]

    cook = (r[-1] / spare[-1]) ** 2 * (1 - spare[-1]) / (4 * dot(r, r) / 9)
    return {"hc0": errors(0), "hc1": errors(0, Fraction(13, 9)),
            "hc2": errors(1), "hc3": errors(2), "cook": [float(cook)]}


with open("tests/reference/exact.json", "w") as file:
    json.dump({**cubic(9999), "further hc3": cubic(9999999)["hc3"]}, file)
    file.write("\n")
