"""The benchmark's data, made once in build/bench, and how answers are judged.

Features are Gaussian with pairwise correlation 0.5, and 20 slopes are not
zero. A binary problem holds m, n and k, the features by columns, the target
and k strengths, all as doubles.
"""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

Array = Any
FOLDER = Path("build/bench")


class Problem(NamedTuple):
    x: Array
    y: Array
    strengths: Array


def draw(rng: Any, m: int, n: int) -> tuple[Array, Array]:
    x = rng.standard_normal((n, m))
    x += rng.standard_normal(m)
    x *= np.sqrt(0.5)
    slopes = np.linspace(2, 0.1, 20) * (-1) ** np.arange(20)
    return x.T, 1 + slopes @ x[:20] + rng.standard_normal(m)


def binary(m: int, n: int, penalty: str = "", span: float = 0) -> Path:
    """A lasso's strengths fall from the largest useful one by `span`."""
    path = FOLDER / f"{m}x{n}.bin"
    if not path.exists():
        x, y = draw(np.random.default_rng(1), m, n)
        strengths = np.empty(0)
        if penalty:
            x = (x - x.mean(0)) / x.std(0)
            top = np.abs(x.T @ (y - y.mean())).max() / m
            strengths = (np.geomspace(top, top / span, 100)
                         if penalty == "lasso" else np.logspace(5, -3, 100))
        with open(FOLDER / "unfinished", "wb") as out:
            for part in [m, n, len(strengths)], *x.T, y, strengths:
                np.asarray(part, dtype=float).tofile(out)
        (FOLDER / "unfinished").rename(path)
    return path


def text(m: int, n: int) -> Path:
    path = FOLDER / f"{m}x{n}.csv"
    if not path.exists():
        rng = np.random.default_rng(1)
        with open(FOLDER / "unfinished", "w") as out:
            print(*(f"x{j}" for j in range(n)), "y", sep=",", file=out)
            for _ in range(m // 100000):
                rows = np.column_stack(draw(rng, 100000, n))
                np.savetxt(out, rows, fmt="%.6f", delimiter=",")
        (FOLDER / "unfinished").rename(path)
    return path


def load(path: str | Path) -> Problem:
    values = np.fromfile(path)
    m, n = int(values[0]), int(values[1])
    x, y, strengths = np.split(values[3:], [m * n, m * n + m])
    return Problem(x.reshape(n, m).T, y, strengths)


def violation(p: Problem, answer: Array) -> float:
    """The worst breach of the lasso's conditions, as a share of alpha."""
    theta = answer.reshape(len(p.strengths), -1).T
    w = theta[1:]
    pull = p.x.T @ (p.y[:, None] - theta[0] - p.x @ w) / len(p.y)
    breach = np.where(w == 0, np.abs(pull) - p.strengths,
                      np.abs(pull - p.strengths * np.sign(w)))
    return float((breach / p.strengths).max())
