"""The peers' fewest correct digits on NIST's problems, as people call them."""

import json
import subprocess
from typing import Iterator

import numpy as np
from sklearn.linear_model import LinearRegression

from problems import Array

LM = """a <- commandArgs(TRUE); d <- read.csv(a[1]); k <- as.integer(a[2])
right <- if (k > 1) sprintf("poly(x, %d, raw = TRUE)", k) else "."
f <- paste("y ~", right, if (a[3] == "False") "- 1")
cat(sprintf("%.17g", replace(b <- coef(lm(f, d)), is.na(b), 0)))"""


def fewest(got: Array, exact: Array) -> float:
    error = np.abs((got - exact) / exact).max()
    return round(float(-np.log10(np.clip(error, 1e-15, 1))), 1) + 0.0


def measure() -> Iterator[list[object]]:
    yield ["problem", "sklearn", "numpy", "lm"]
    with open("data/nist/certified.json") as file:
        problems = json.load(file)
    for name, known in problems.items():
        path = f"data/nist/{name}.csv"
        table = np.genfromtxt(path, delimiter=",", names=True)
        degree, intercept = known.get("degree") or 1, known["intercept"]
        x = np.column_stack([table[c] ** k for k in range(1, degree + 1)
                             for c in table.dtype.names or () if c != "y"])
        model = LinearRegression(fit_intercept=intercept).fit(x, table["y"])
        design = np.c_[np.ones(len(x)), x] if intercept else x
        printed = subprocess.check_output(
            ["Rscript", "-e", LM, path, str(degree), str(intercept)])
        answers = [np.r_[model.intercept_, model.coef_][1 - intercept:],
                   np.linalg.lstsq(design, table["y"], rcond=None)[0],
                   np.array(printed.split(), dtype=float)]
        exact = np.array(known["estimates"], dtype=float)
        yield [name, *(fewest(answer, exact) for answer in answers)]
