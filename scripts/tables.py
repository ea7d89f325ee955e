#!/usr/bin/python3
"""Remakes the figures of docs/results.md, judging exported codes with scikit-learn.

Usage: tables.py adult | small | vectors | numbers MNIST_FOLDER MORPHO.csv
It needs Debian's python3-sklearn and python3-pandas.
"""

import gzip
import json
import os
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn import datasets
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from sklearn.linear_model import LogisticRegression, RidgeCV
from sklearn.metrics import r2_score, roc_auc_score
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("DISENIB", str(ROOT / "scripts" / "run.sh"))
SPLITS = ("train", "test")
SEEDS = (0, 1, 2)
MLP = {"hidden_layer_sizes": (128, 128), "early_stopping": True, "learning_rate_init": 3e-3, "random_state": 0}
Array = Any
Codes = dict[str, Array]


def trained(flags: str) -> Codes:
    """The exported latents, with the seconds of training and s with its noise."""
    command = [PROGRAM, "train", "--out", "run.disenib", "--force", "--json", *flags.split()]
    seconds = json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL))["seconds"]
    subprocess.check_call([PROGRAM, "export", "run.disenib", "--latents", "codes.npz"], stderr=subprocess.DEVNULL)
    codes = dict(np.load("codes.npz"), seconds=seconds)
    random = np.random.default_rng(0)
    for split in SPLITS:
        codes[f"{split}_noisy"] = random.normal(codes[f"{split}_s"], codes["s_sigma"])
    return codes


def pair(codes: Codes, key: str) -> list[Array]:
    """The training and the test array of that name."""
    return [codes[f"{split}_{key}"] for split in SPLITS]


def is_number(y: Array) -> bool:
    return bool(y.dtype.kind == "f")


def readers(x: Array, y: Array) -> list[Any]:
    """Gradient-boosted trees and an MLP, fitted."""
    if is_number(y):
        trees, network = HistGradientBoostingRegressor(random_state=0), MLPRegressor(**MLP)
    else:
        trees, network = HistGradientBoostingClassifier(random_state=0), MLPClassifier(**MLP)
    return [trees.fit(x, y), make_pipeline(StandardScaler(), network).fit(x, y)]


def best_score(x: list[Array], y: list[Array]) -> float:
    """The better reader's accuracy, or R² for a number."""
    if is_number(y[0]):
        y = [(part - y[0].mean()) / y[0].std() for part in y]
    return float(max(reader.score(x[1], y[1]) for reader in readers(x[0], y[0])))


def score_of_t(codes: Codes) -> float:
    if "test_predictions" in codes:
        return float(r2_score(codes["test_y"], codes["test_predictions"]))
    return float(np.mean(codes["test_probabilities"].argmax(1) == codes["test_y"]))


def print_row(name: str, runs: list[list[float]]) -> None:
    """Each cell has the range of one figure over the runs."""
    cells = []
    for column in zip(*runs):
        least, most = f"{min(column):.3f}", f"{max(column):.3f}"
        cells.append(least if least == most else f"{least}–{most}")
    print(f"| {name} | {' | '.join(cells)} |", flush=True)


def erased(x: list[Array], label: Array) -> list[Array]:
    """LEACE for a binary label: the least change after which both classes have one mean."""
    centred = x[0] - x[0].mean(0)
    cross = centred.T @ (label - label.mean())
    direction = np.linalg.pinv(centred.T @ centred, 1e-10, hermitian=True) @ cross
    return [part - np.outer((part - x[0].mean(0)) @ direction, cross) / (direction @ cross) for part in x]


def read_adult() -> tuple[list[Array], list[Array], list[Array]]:
    """The standardised features, the sex and the income, each for both splits."""
    sex_column, income_column = 9, 14
    files = [ROOT / "resources" / "data" / f"adult.{name}.gz" for name in ("data", "test")]
    table = pd.concat([pd.read_csv(file, header=None, comment="|") for file in files], keys=SPLITS)

    def by_split(columns: Any) -> list[Array]:
        return [columns.loc[split].to_numpy(int) for split in SPLITS]

    x = by_split(pd.get_dummies(table.drop(columns=[sex_column, income_column])))
    standardised = [(part - x[0].mean(0)) / np.maximum(x[0].std(0), 1e-9) for part in x]
    return standardised, by_split(table[sex_column] == " Male"), by_split(table[income_column].str.contains(">"))


def figures(x: list[Array], sex: list[Array], income: list[Array]) -> list[float]:
    """How well the sex and the income can be read from x."""
    auc = max(roc_auc_score(sex[1], reader.predict_proba(x[1])[:, 1]) for reader in readers(x[0], sex[0]))
    return [auc, best_score(x, income)]


def print_runs_on_adult(name: str, runs: list[Codes], code: str) -> None:
    rows = []
    for run in runs:
        from_code = figures(pair(run, code), pair(run, "y"), pair(run, "attribute_income"))
        rows.append([*from_code, score_of_t(run), run["seconds"]])
    print_row(name, rows)


def adult() -> None:
    preset_weight = 5  # it gets all seeds, and a row for the noiseless s
    x, sex, income = read_adult()
    print("| Read from | Sex, AUC | Income, accuracy | Sex from t, accuracy | Seconds |")
    print_row("Nothing", [[0.5, 1 - income[1].mean()]])
    print_row("The table", [figures(x, sex, income)])
    print_row("After LEACE", [figures(erased(x, sex[0]), sex, income)])
    for weight in (0, 1, 2, preset_weight):
        flags = f"--data adult --label-column sex --attribute income --set independence_weight={weight}"
        seeds = SEEDS if weight == preset_weight else SEEDS[:1]
        runs = [trained(f"{flags} --seed {seed}") for seed in seeds]
        print_runs_on_adult(f"Noisy s, weight {weight}", runs, "noisy")
        if weight == preset_weight:
            print_runs_on_adult(f"Noiseless s, weight {weight}", runs, "s")


def beside_a_linear_model(name: str, x: Array, y: Array) -> None:
    np.savez("data.npz", X=x, y=y)
    runs = [trained(f"--data data.npz --kind vectors --seed {seed}") for seed in SEEDS]
    train, test = pair(runs[0], "row")
    model = RidgeCV() if is_number(y) else LogisticRegression(max_iter=1000)
    models = (model, make_pipeline(StandardScaler(), model))
    linear = max(each.fit(x[train], y[train]).score(x[test], y[test]) for each in models)
    print_row(name, [[score_of_t(run), linear, run["seconds"]] for run in runs])


def small() -> None:
    print("| Data | From t | Linear model | Seconds |")
    for name in ("iris", "wine", "breast_cancer", "diabetes"):
        x, y = getattr(datasets, f"load_{name}")(return_X_y=True)
        beside_a_linear_model(name, x, y)


def vectors() -> None:
    print("| Class means, in deviations of the noise | From t | Linear model | Seconds |")
    random = np.random.default_rng(0)
    y = np.arange(10_000) % 10
    for spread in (1, 0.12):
        x = spread * random.normal(size=(10, 768))[y] + random.normal(size=(len(y), 768))
        beside_a_linear_model(str(spread), (x / np.linalg.norm(x, axis=1, keepdims=True)).astype("f4"), y)


def from_middle(ink: Array, places: Array) -> Array:
    """`places`, measured from each image's centre of mass."""
    return places - (ink * places).sum((1, 2), keepdims=True) / ink.sum((1, 2), keepdims=True)


def trait_of(name: str, images: Array) -> Array:
    """Slant from the second moments, or thickness as twice the area over the outline."""
    ink = images / images.max((1, 2), keepdims=True).clip(1)
    if name == "thickness":
        return 2 * ink.sum((1, 2)) / np.hypot(*np.gradient(ink, axis=(1, 2))).sum((1, 2))
    rows, columns = np.indices(ink.shape[1:])
    down, across = from_middle(ink, rows), from_middle(ink, columns)
    return np.arctan(-(ink * across * down).sum((1, 2)) / (ink * down * down).sum((1, 2)))


def read_idx(path: Path, header_size: int) -> Array:
    return np.frombuffer(gzip.decompress(path.read_bytes()), np.uint8, offset=header_size)


def numbers(mnist: Path, morpho: Path) -> None:
    images = read_idx(mnist / "t10k-images-idx3-ubyte.gz", header_size=16)
    digits = read_idx(mnist / "t10k-labels-idx1-ubyte.gz", header_size=8)
    print("| Target | R² from t | R² from s: audit | R² from s: scikit-learn | Digit from s | Swaps, r | Seconds |")
    for name in ("slant", "thickness"):
        np.savez("data.npz", images=images.reshape(-1, 28, 28), labels=pd.read_csv(morpho)[name], digit=digits)
        rows = []
        for seed in SEEDS:
            run = trained(f"--data data.npz --seed {seed}")
            from_s = [best_score(pair(run, "noisy"), pair(run, key)) for key in ("y", "attribute_digit")]
            follows = np.corrcoef(trait_of(name, run["swap_images"][..., 0]), run["swap_y"])[0, 1]
            audit = json.loads(subprocess.check_output([PROGRAM, "audit", "run.disenib", "--code", "s", "--json"],
                                                       stderr=subprocess.DEVNULL))["codes"]["s"]
            rows.append([score_of_t(run), audit["y"]["r2"], *from_s, follows, run["seconds"]])
        print_row(name, rows)


def main() -> None:
    parts: dict[str, Any] = {"adult": adult, "small": small, "vectors": vectors, "numbers": numbers}
    if len(sys.argv) < 2 or sys.argv[1] not in parts:
        sys.exit(__doc__)
    paths = [Path(path).resolve() for path in sys.argv[2:]]
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        parts[sys.argv[1]](*paths)


if __name__ == "__main__":
    main()
