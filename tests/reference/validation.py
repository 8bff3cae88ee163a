"""Writes validation.json, which the command's held-out scores are tested with.

Run it from the top of the project, with pandas and scikit-learn installed:
    python3 tests/reference/validation.py
"""

import json
from typing import Any

import numpy as np
import pandas as pd
import sklearn
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

rows = pd.read_csv("tests/reference/greenhouse.csv")
x, y, w = rows[["dose", "light"]], rows["growth"], rows["plants"]


def by_tray(model: Any) -> float:
    """The pooled MSE, with the scaling learned inside each fold."""
    y_hat = cross_val_predict(make_pipeline(StandardScaler(), model), x, y,
                              groups=rows["tray"], cv=LeaveOneGroupOut())
    return float(np.mean((y - y_hat) ** 2))


def weighted_ridge(strength: float) -> float:
    """Leaves out each row, and scales the others afresh."""
    total = 0.0
    for i in rows.index:
        rest = rows.index != i
        z = StandardScaler().fit(x[rest], sample_weight=w[rest]).transform(x)
        model = Ridge(strength).fit(z[rest], y[rest], w[rest])
        total += w[i] * (y[i] - model.predict(z)[i]) ** 2
    return float(total / w.sum())


with open("tests/reference/validation.json", "w") as file:
    json.dump({"source": f"scikit-learn {sklearn.__version__}",
               "plain": by_tray(LinearRegression()),
               "ridge": by_tray(Ridge(7)),
               "lasso": by_tray(Lasso(0.3, tol=1e-15)),
               "weighted": weighted_ridge(7)}, file, indent=1)
    file.write("\n")
