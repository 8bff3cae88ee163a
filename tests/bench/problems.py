"""The benchmark's data, made once in build/bench.

Features are Gaussian with pairwise correlation 0.5, and up to 20 slopes are
not zero. A binary problem holds m, n and k, the features by columns, the
target and k strengths, all as doubles.
"""

from pathlib import Path
from typing import IO, Any, Callable, NamedTuple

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
    return x.T, 1 + slopes[:n] @ x[:20] + rng.standard_normal(m)


def standardised(x: Array) -> Array:
    return (x - x.mean(0)) / x.std(0)


def made(name: str, write: Callable[[Any, IO[bytes]], None]) -> Path:
    path = FOLDER / name
    if not path.exists():
        with open(FOLDER / "unfinished", "wb") as out:
            write(np.random.default_rng(1), out)
        (FOLDER / "unfinished").rename(path)
    return path


def binary(m: int, n: int, penalty: str = "", span: float = 0) -> Path:
    """A lasso's strengths fall from the largest useful one by `span`. So do
    those of the "net", whose L1 part is 0.01. Its target is standardised,
    since only then is glmnet's elastic net the one that its manual gives."""
    def write(rng: Any, out: IO[bytes]) -> None:
        x, y = draw(rng, m, n)
        strengths = np.empty(0)
        if penalty:
            x = standardised(x)
            y = standardised(y) if penalty == "net" else y
            top = np.abs(x.T @ (y - y.mean())).max() / m
            top *= 100 if penalty == "net" else 1
            strengths = (np.logspace(5, -3, 100) if penalty == "ridge" else
                         np.geomspace(top, top / span, 100))
        for part in [m, n, len(strengths)], *x.T, y, strengths:
            np.asarray(part, dtype=float).tofile(out)
    return made(f"{m}x{n}.bin", write)


def write_header(out: IO[bytes], n: int, rest: str) -> None:
    out.write(("".join(f"x{j}," for j in range(n)) + rest + "\n").encode())


def text(m: int, n: int) -> Path:
    def write(rng: Any, out: IO[bytes]) -> None:
        write_header(out, n, "y")
        for _ in range(m // 100000):
            rows = np.column_stack(draw(rng, 100000, n))
            np.savetxt(out, rows, fmt="%.6f", delimiter=",")
    return made(f"{m}x{n}.csv", write)


def wide_text(m: int, n: int) -> Path:
    def write(rng: Any, out: IO[bytes]) -> None:
        x, y = draw(rng, m, n)
        write_header(out, n, "y")
        np.savetxt(out, np.c_[standardised(x), y], fmt="%.6f", delimiter=",")
    return made(f"{m}x{n}.csv", write)


def text_with_levels(m: int, n: int, count: int) -> Path:
    """Each level's effect is in the target and in the features."""
    def write(rng: Any, out: IO[bytes]) -> None:
        x, y = draw(rng, m, n)
        level = rng.integers(count, size=m)
        effect = rng.standard_normal(count)[level]
        write_header(out, n, "firm,y")
        np.savetxt(out, np.c_[x + effect[:, None], level, y + effect],
                   fmt="%.6f," * n + "f%04d,%.6f")
    return made(f"{m}x{n}-{count}-levels.csv", write)


def load(path: str | Path) -> Problem:
    values = np.fromfile(path)
    m, n = int(values[0]), int(values[1])
    x, y, strengths = np.split(values[3:], [m * n, m * n + m])
    return Problem(x.reshape(n, m).T, y, strengths)
