"""The benchmark's works, and how the entrants' answers are judged."""

import math
from pathlib import Path
from typing import Callable, NamedTuple

import numpy as np

from problems import (Array, Problem, binary, load, text, text_with_levels,
                      wide_text)

# A judge takes the problem, our answer and an entrant's. It gives the error to
# report, or NaN if the entrant has not done the same work.
Judge = Callable[[Path, Array, Array], float]


def within(allowed: float, part: slice = slice(None)) -> Judge:
    """The distance from this part of our answer."""
    def judge(_: Path, ours: Array, theirs: Array) -> float:
        theirs = theirs[part] if len(theirs) == len(ours) else theirs
        distance = float(np.abs(theirs - ours[part]).max())
        return distance if distance <= allowed else math.nan
    return judge


def violation(p: Problem, answer: Array, l1_ratio: float = 1) -> float:
    """The worst breach of the KKT conditions, as a share of the L1 part."""
    theta = answer.reshape(len(p.strengths), -1).T
    w, l1 = theta[1:], l1_ratio * p.strengths
    slope = p.x.T @ (p.y[:, None] - theta[0] - p.x @ w) / len(p.y)
    slope -= (p.strengths - l1) * w
    breach = np.where(w == 0, np.abs(slope) - l1,
                      np.abs(slope - l1 * np.sign(w)))
    return float((breach / l1).max())


def path_of(l1_ratio: float) -> Judge:
    def judge(path: Path, ours: Array, theirs: Array) -> float:
        if np.abs(theirs - ours).max() > 0.05:
            return math.nan
        return violation(load(path), theirs, l1_ratio)
    return judge


def at_its_own_penalty(path: Path, _: Array, answer: Array) -> float:
    """Each program deals its own folds, and so chooses its own penalty."""
    table = np.loadtxt(path, delimiter=",", skiprows=1)
    breach = violation(Problem(table[:, :-1], table[:, -1], answer[-1:]),
                       answer[:-1])
    return breach if breach < 0.5 else math.nan


class Work(NamedTuple):
    problem: Callable[[], Path]
    entrants: list[str]  # ours comes first
    judge: Judge = within(1e-8)


GLMNET = ["R:glmnet", "R:glmnet-tight", "R:glmnet-covariance"]

WORKS = {
    "squares": Work(
        lambda: binary(500000, 100),
        ["C:fit", "C:qr", "C:floor", "R:lm", "R:lm.fit", "Python:numpy",
         "Python:gelsy", "Python:sklearn", "Python:normal"]),
    "squares-10": Work(lambda: binary(5000000, 100), ["C:fit"]),
    "ridge": Work(
        lambda: binary(16512, 656, "ridge"),
        ["C:ridge", "C:floor", "Python:ridgecv", "Python:ridgecv-svd"]),
    "tall": Work(lambda: binary(20000, 500, "lasso", 1000),
                 ["C:lasso", "C:floor", *GLMNET], path_of(1)),
    "wide": Work(lambda: binary(500, 5000, "lasso", 100),
                 ["C:lasso", *GLMNET], path_of(1)),
    "net": Work(lambda: binary(200, 5000, "net", 100),
                ["C:net", "R:net", "R:net-tight"], path_of(0.01)),
    # The errors are near 0.045, and 2,000 draws give each to about 2%.
    "bootstrap": Work(lambda: binary(1000, 30),
                      ["C:bootstrap", "R:boot", "R:boot-lm.fit"],
                      within(0.005)),
    "subsets": Work(lambda: binary(1000, 30), ["C:subsets", "R:leaps"]),
    "file": Work(
        lambda: text(1000000, 20),
        ["linreg:", "linreg:--stream", "R:fread-lm", "R:fread-lm.fit",
         "Python:pandas"]),
    "file-10": Work(lambda: text(10000000, 20),
                    ["linreg:", "linreg:--stream"]),
    "levels": Work(lambda: text_with_levels(1000000, 5, 5000),
                   ["linreg:", "R:fread-fixest"], within(1e-8, slice(1, 6))),
    "wide-cv": Work(lambda: wide_text(50, 19999),
                    ["linreg:--lasso cv", "R:fread-cv.glmnet"],
                    at_its_own_penalty),
}
