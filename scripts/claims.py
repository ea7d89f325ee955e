#!/usr/bin/env python3
"""Remakes the tables of docs/claims.md.

Usage: claims.py MNIST_FOLDER [ROW | ROW-SEED]...
Trains and measures what build/claims does not hold yet (or only what is named), and prints the tables.
"""

import json
import os
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "build" / "claims"
PLAIN = FOLDER / "plain-recipe.json"  # a config that names no preset builds on the plain recipe
PROGRAM = os.environ.get("DISENIB", str(ROOT / "scripts" / "run.sh"))
PROTOCOLS = ("standard", "authors")
STANDARD = PROTOCOLS[:1]
Json = dict[str, Any]


@dataclass
class Row:
    name: str
    flags: str
    published: str = ""  # its row under the authors' protocol, from their README
    seeds: int = 3
    is_attacked: bool = True
    protocols: tuple[str, ...] = ()  # by default both if it is attacked, and else the standard one


WIDE = "--set t_size=16 --set t_bound=0"
BOUNDED = "--set t_bound=3.1 --set t_sigma=1"
PURE = "--set adversarial_epsilon=0 --set direct_weight=0 --set outlier_weight=0"
NEIGHBOURS = "--set t_gradient_share=0.2 --set neighbour_radius=4"
FEW = "--set train_images=300 --steps 600"
OFF = "--set independence_weight=0"
MEAN = "--set nib_penalty=mean"
PAPER = "--preset paper"
ROWS = [
    Row("vib", "--method vib", "97.59 | 2.19 | 4.07 | 74.0 / 24.5 / 5.1 | | 22.8 | 95.70"),
    Row("nib", f"--method nib {MEAN}", "95.39 | 2.18 | 2.95 | 72.5 / 31.9 / 9.5 | | 29.4 | 94.97"),
    Row("squared-vib", "--method squared-vib", "97.19 | 2.18 | 3.77 | 67.3 / 17.2 / 2.5 | | 87.9 | 55.72"),
    Row("squared-nib", f"--method squared-nib {MEAN}", "93.20 | 2.11 | 2.60 | 68.2 / 31.3 / 11.3 | | 43.1 | 92.60"),
    Row("plain", "--method plain", protocols=STANDARD),
    Row("disenib", ""),
    Row("best", "--preset best"),
    Row("paper", PAPER, "98.57 | 2.29 | 2.40 | 93.1 / 83.1 / 71.8 | | 0.0 | 99.89", seeds=1),
    Row("best-pure", f"--preset best {PURE}", seeds=1),
    Row("best-vib", "--preset best --method vib", seeds=1, protocols=STANDARD),
    Row("few-disenib", FEW, is_attacked=False),
    Row("few-vib", f"--method vib {FEW}", is_attacked=False),
    Row("vib-beta-0.2", "--method vib --set beta=0.2", is_attacked=False),
    Row("nib-bound", "--method nib", is_attacked=False),
    Row("nib-bound-beta-0.2", "--method nib --set beta=0.2", is_attacked=False),
    Row("off", OFF, is_attacked=False),
    Row("vib-bounded", f"--method vib {BOUNDED}", is_attacked=False),
    Row("nib-bound-bounded", f"--method nib {BOUNDED}", is_attacked=False),
    Row("plain-bounded", f"--method plain {BOUNDED}", is_attacked=False),
    Row("wide-off", f"{WIDE} {OFF}", is_attacked=False),
    Row("wide-on", f"{WIDE} --set t_gradient_share=1", is_attacked=False),
    Row("wide-neighbours", f"{WIDE} {NEIGHBOURS}", is_attacked=False),
    Row("long-off", f"{WIDE} {OFF} --steps 12800", is_attacked=False),
    Row("long-neighbours", f"{WIDE} {NEIGHBOURS} --steps 12800", is_attacked=False),
    *(
        Row(f"paper-{name}", f"{PAPER} --stop-after 50000 {flags}", seeds=1, is_attacked=False, protocols=PROTOCOLS)
        for name, flags in (("on", ""), ("off", OFF))
    ),
    *(
        Row(f"paper-{name}", f"{PAPER} --method {name} --steps 20000", seeds=1, is_attacked=False, protocols=PROTOCOLS)
        for name in ("vib", "nib", "squared-vib", "squared-nib")
    ),
]


def result_of(path: Path, may_run: bool, *arguments: str) -> Json | None:
    if may_run and not path.exists():
        print(f"Making {path.name}", file=sys.stderr)
        before = sum(os.times()[2:4])
        result = json.loads(subprocess.check_output([PROGRAM, *arguments, "--json"], text=True))
        path.write_text(json.dumps(result | {"cpu_seconds": sum(os.times()[2:4]) - before}))
    return dict(json.loads(path.read_text())) if path.exists() else None


def measure(row: Row, seed: int, data: str, may_run: bool) -> Json | None:
    stem = FOLDER / f"{row.name}-{seed}"
    run = f"{stem}.disenib"
    flags = ["--data", data, "--seed", str(seed), "--out", run, "--force", *row.flags.split()]
    flags += [] if PAPER in row.flags else ["--config", str(PLAIN)]
    results = {"train": result_of(Path(f"{stem}.json"), may_run, "train", *flags)}
    for protocol in row.protocols or (PROTOCOLS if row.is_attacked else STANDARD):
        flags = ["--protocol", protocol, *(["--attacks", "--ood", "noise"] if row.is_attacked else [])]
        results[protocol] = result_of(Path(f"{stem}-{protocol}.json"), may_run, "evaluate", run, *flags)
    return results if all(results.values()) else None


def cell(seeds: list[Json], path: str, decimals: int, scale: float = 1, with_range: bool = True) -> str:
    values: list[Any] = seeds
    for key in path.split("/"):
        values = [value[key] for value in values]
    if None in values:
        return ""
    mean, least, most = (f"{scale * one:.{decimals}f}" for one in (statistics.mean(values), min(values), max(values)))
    return f"{mean} ({least}–{most})" if with_range and least != most else mean


def information(seeds: list[Json], protocol: str) -> list[str]:
    return [cell(seeds, f"{protocol}/accuracy", 2, 100), *(cell(seeds, f"{protocol}/{k}", 3) for k in ("i_ty", "i_xt"))]


def robustness(seeds: list[Json], protocol: str) -> list[str]:
    attacks = [
        " / ".join(cell(seeds, f"{protocol}/{attack}/{epsilon}", 1, 100, False) for epsilon in ("0.1", "0.2", "0.3"))
        for attack in ("fgsm", "pgd")
    ]
    false_positives = cell(seeds, f"{protocol}/ood/fpr_at_95_tpr", 1, 100, False)
    return [*attacks, false_positives, cell(seeds, f"{protocol}/ood/auroc", 2, 100)]


def print_table(title: str, header: str, lines: list[list[str]]) -> None:
    print(f"\n{title}\n\n| {header} |\n|" + " --- |" * (header.count("|") + 1))
    for line in lines:
        print("| " + " | ".join(line) + " |")


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    data, chosen = sys.argv[1], sys.argv[2:]
    FOLDER.mkdir(parents=True, exist_ok=True)
    PLAIN.write_text("{}")
    done = []
    for row in ROWS:
        wanted = [not chosen or row.name in chosen or f"{row.name}-{seed}" in chosen for seed in range(row.seeds)]
        results = [measure(row, seed, data, may_run) for seed, may_run in enumerate(wanted)]
        if seeds := [result for result in results if result]:
            done.append((row, seeds))

    lines = [
        [f"`{row.name}`", str(len(seeds)), cell(seeds, "standard/train_accuracy", 2, 100, False)]
        + information(seeds, "standard")
        + [cell(seeds, "standard/reconstruction_mse", 4), cell(seeds, "standard/swap_accuracy", 1, 100)]
        + [cell(seeds, "train/cpu_seconds", 0, with_range=False)]
        for row, seeds in done
    ]
    header = "Run | Seeds | Training accuracy | Accuracy | I(T;Y) | I(X;T) | MSE | Swap | CPU s"
    print_table("Standard protocol", header, lines)
    attacked = [(row, seeds) for row, seeds in done if row.is_attacked]
    header = "FGSM 0.1 / 0.2 / 0.3 | PGD 0.1 / 0.2 / 0.3 | Noise FPR | Noise AUROC"
    lines = [[f"`{row.name}`", *robustness(seeds, "standard")] for row, seeds in attacked]
    print_table("Standard protocol", f"Run | {header}", lines)
    lines = []
    for row, seeds in done:
        if "authors" in seeds[0]:
            attacks = robustness(seeds, "authors") if row.is_attacked else [""] * 4
            lines.append([f"`{row.name}`", *information(seeds, "authors"), *attacks])
        lines += [["*published*", row.published]] if row.published else []
    print_table("Authors' protocol", f"Run | Accuracy | I(T;Y) | I(X;T) | {header}", lines)


if __name__ == "__main__":
    main()
