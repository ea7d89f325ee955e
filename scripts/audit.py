#!/usr/bin/python3
"""Remakes the figures of docs/audit.md.

Usage: audit.py known | null | speed
It needs Debian's python3-sklearn.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.neural_network import MLPClassifier

PROGRAM = os.environ.get("DISENIB", str(Path(__file__).resolve().parent / "run.sh"))
Array = Any


def audited(seed: int = 0, **arrays: Array) -> dict[str, Any]:
    """The program's findings for each column among `arrays`, and the seconds that it took."""
    np.savez("data.npz", **arrays)
    start = time.monotonic()
    output = subprocess.check_output([PROGRAM, "audit", "data.npz", "--seed", str(seed), "--json"],
                                     stderr=subprocess.DEVNULL)
    return dict(json.loads(output)["codes"]["input"], seconds=time.monotonic() - start)


def known() -> None:
    """Audits columns whose true information is known."""
    random = np.random.default_rng(0)
    x = random.normal(size=(10_000, 32))
    side = random.integers(2, size=len(x))
    direction = np.full(32, 32**-0.5)
    draws = random.normal(1, 1, 1_000_000)
    cases = {
        "Two Gaussian classes": (x + np.outer(2 * side - 1, direction), side,
                                 np.log(2) - np.logaddexp(0, -2 * draws).mean()),
        "A correlated number": (x, 0.8 * x @ direction + 0.6 * random.normal(size=len(x)), -np.log(0.6)),
        "XOR of two signs": (x[:, :16], (x[:, 3] * x[:, 11] > 0).astype(int), np.log(2)),
    }
    for name, (vectors, column, truth) in cases.items():
        found = audited(X=vectors.astype("f4"), column=column)["column"]
        interval = f"{found['nats_low']:.3f}–{found['nats_high']:.3f}"
        print(f"| {name} | {truth:.3f} | {found['nats']:.3f} ({interval}) | {found['linear_nats']:.3f} |", flush=True)


def null() -> None:
    """Counts the false findings in a column that is unrelated to the vectors."""
    for copies in (1, 2):
        found = 0
        for seed in range(40):
            random = np.random.default_rng(seed)
            x = random.normal(size=(2000, 768)).astype("f4")
            column = random.integers(2, size=2000)
            findings = audited(seed, X=x.repeat(copies, 0), column=column.repeat(copies))
            if findings["column"]["found"]:
                found += 1
        print(f"Each row {copies} times: found for {found} of 40 seeds", flush=True)


def nats_found_by(peer: Any, x: Array, y: Array, split: int) -> float:
    """H(Y) minus the peer's cross-entropy on the rows from `split` on. It learns from those before."""
    peer.fit(x[:split], y[:split])
    loss = log_loss(y[split:], peer.predict_proba(x[split:]))
    shares = np.bincount(y[split:]) / (len(y) - split)
    entropy = -shares @ np.log(shares)
    return float(max(entropy - loss, 0))


def speed() -> None:
    """Compares the audit's findings and time with those of scikit-learn's classifiers."""
    random = np.random.default_rng(0)
    count, split = 50_000, 40_000
    factors = random.normal(size=(count, 48))
    columns = {
        "linear": (factors[:, :10] + 0.5 * random.normal(size=(count, 10))).argmax(1),
        "curved": (factors[:, 10] * factors[:, 11] + 0.3 * random.normal(size=count) > 0).astype(int),
        "unrelated": random.integers(3, size=count),
    }
    x = (factors @ random.normal(size=(48, 768)) / 48**0.5 + random.normal(size=(count, 768))).astype("f4")
    ours = audited(0, X=x, **columns)
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000
    print(f"| disenib audit, {megabytes:.0f} MB |", *(f"{ours[name]['nats']:.3f} |" for name in columns),
          f"{ours['seconds']:.0f} |", flush=True)
    for peer in (LogisticRegression(), MLPClassifier(early_stopping=True), HistGradientBoostingClassifier()):
        start = time.monotonic()
        cells = [f"{nats_found_by(peer, x, y, split):.3f} |" for y in columns.values()]
        print(f"| {type(peer).__name__} |", *cells, f"{time.monotonic() - start:.0f} |", flush=True)


def main() -> None:
    parts = {"known": known, "null": null, "speed": speed}
    if len(sys.argv) != 2 or sys.argv[1] not in parts:
        sys.exit(__doc__)
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        parts[sys.argv[1]]()


if __name__ == "__main__":
    main()
