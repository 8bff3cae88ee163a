"""The benchmark's entrants from Python.

usage: python3 peers.py ENTRANT PROBLEM ANSWER
Prints the least time of a few runs, and writes the coefficients as doubles.
"""

import sys
import time
from typing import Any, Callable

import numpy as np
import scipy.linalg
from sklearn import linear_model

from problems import Array, Problem, load

Work = Callable[[], Array]


def theta(model: Any, x: Array, y: Array) -> Array:
    model.fit(x, y)
    return np.r_[model.intercept_, model.coef_]


def estimator(model: Any) -> Callable[[Problem], Work]:
    return lambda p: lambda: theta(model, p.x, p.y)


def solver(solve: Any, **options: Any) -> Callable[[Problem], Work]:
    def prepare(p: Problem) -> Work:
        design = np.asfortranarray(np.c_[np.ones(len(p.y)), p.x])
        return lambda: solve(design, p.y, **options)[0]
    return prepare


def ridge(mode: str) -> Callable[[Problem], Work]:
    # The features are already standardised, so the penalties mean the same.
    return lambda p: estimator(
        linear_model.RidgeCV(alphas=p.strengths, gcv_mode=mode))(p)


# Each of these prepares, untimed, and returns the work to be timed.
IN_MEMORY = {
    "numpy": solver(np.linalg.lstsq, rcond=None),
    "gelsy": solver(scipy.linalg.lstsq, lapack_driver="gelsy",
                    check_finite=False),
    "sklearn": estimator(linear_model.LinearRegression()),
    "normal": estimator(linear_model.Ridge(alpha=0, solver="cholesky")),
    "ridgecv": ridge("auto"),
    "ridgecv-svd": ridge("svd"),
}


def from_file(path: str) -> Array:
    import pandas
    table = pandas.read_csv(path)
    y = table.pop("y")
    return theta(linear_model.LinearRegression(), table, y)


def timed(work: Work) -> Array:
    times: list[float] = []
    while len(times) < 5 and sum(times) < 8:
        start = time.perf_counter()
        answer = work()
        times.append(time.perf_counter() - start)
    print(min(times))
    return answer


if __name__ == "__main__":
    name, problem, destination = sys.argv[1:]
    (from_file(problem) if name == "pandas" else
     timed(IN_MEMORY[name](load(problem)))).tofile(destination)
