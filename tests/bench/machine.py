"""What the benchmark ran on."""

import os
import re
import subprocess
from importlib.metadata import version
from typing import Iterator


def output(command: str) -> str:
    return subprocess.check_output(command, shell=True, text=True).strip()


def describe() -> Iterator[list[object]]:
    processor = re.search(r"Model name: *(.*)", output("LC_ALL=C lscpu"))
    yield ["part", "version"]
    yield ["processor", processor[1] if processor else "unknown"]
    yield ["cores", len(os.sched_getaffinity(0))]
    yield ["compiler", output("$CC --version").splitlines()[0]]
    yield ["OpenBLAS", output("pkg-config --modversion openblas")]
    yield ["its tuning", output(
        "OPENBLAS_VERBOSE=2 build/release/lapack/linreg --version 2>&1"
        " | sed -n 's/^Core: //p'") or "unknown"]
    for name in "base", "glmnet", "data.table", "fixest", "leaps", "boot":
        yield ["R" if name == "base" else name, output(
            f"Rscript -e 'cat(tryCatch(format(packageVersion(\"{name}\")),"
            " error = function(e) \"none\"))'")]
    for name in "numpy", "scipy", "scikit-learn", "pandas":
        yield [name, version(name)]
