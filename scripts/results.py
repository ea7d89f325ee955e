#!/usr/bin/env python3
"""Remakes the tables of docs/results.md and the README, and docs/results.json, which they are made from.

Usage: results.py [ROW]...
With no row it trains and measures all. The runs stay in build/results. The outside probe needs NumPy and
PyTorch, and MORPHO may name Morpho-MNIST's table of the test digits. The rows of photographs are measured only
if PHOTOS names a folder with faces.npz and objects.npz.
"""

import csv
import gzip
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "build" / "results"
STORE = ROOT / "docs" / "results.json"
PROGRAM = os.environ.get("DISENIB", str(ROOT / "scripts" / "run.sh"))
Json = dict[str, Any]
Cell = Callable[[list[Json]], str]  # from the results of a row's seeds to the text of one cell
Columns = dict[str, Cell]  # by their headings


@dataclass
class Row:
    flags: str
    seeds: int = 1
    is_attacked: bool = False
    is_recomputed: bool = False


OFF = "--set independence_weight=0"
CRITIC = "--set way=critic"
FEW = "--set train_images=300 --steps 600"
NO_S = "--set reconstruction_weight=0 --set pose=none"
NARROW = "--preset paper --set outer_width=256 --set inner_width=256"
SHORTENED = "--set learning_rate=0.0003 --set critic_rate=0.0003 --steps 100000"
BASELINES = ("vib", "nib", "squared-vib", "squared-nib")
# What 30% of MNIST's training labels become. The test labels stay true.
WRONG_LABELS: dict[str, Callable[[int, random.Random], int]] = {
    "random-labels": lambda label, draws: draws.randrange(10),
    "next-labels": lambda label, draws: (label + 1) % 10,
}
RANDOM_LABELS = "--data build/results/random-labels"
PHOTOS = os.environ.get("PHOTOS", "")
FACES = f"--data {PHOTOS}/faces.npz"
WIDE_FACES = f"{FACES} --set s_size=16"
PHOTOGRAPHS = {
    "faces": Row(FACES, seeds=3),
    "faces-off": Row(f"{FACES} {OFF}"),
    "wide": Row(WIDE_FACES),
    "wide-critic": Row(f"{WIDE_FACES} {CRITIC}"),
    "wide-price": Row(f"{WIDE_FACES} --set critic_rate=0.000001"),
    "wide-off": Row(f"{WIDE_FACES} {OFF}"),
    "objects": Row(f"--data {PHOTOS}/objects.npz", seeds=3),
}
ROWS = {
    "paper-narrow": Row(f"{NARROW} {SHORTENED}", is_attacked=True),
    **{f"paper-narrow-{method}": Row(f"{NARROW} --method {method}", is_attacked=True) for method in BASELINES},
    "paper-vib": Row("--preset paper --method vib"),
    "best": Row("--preset best", is_attacked=True, is_recomputed=True),
    "classroom": Row("", seeds=3, is_attacked=True, is_recomputed=True),
    "critic": Row(CRITIC, seeds=3, is_attacked=True),
    "off": Row(OFF, is_attacked=True),
    "bounds-no-s": Row(NO_S),
    "critic-no-s": Row(f"{CRITIC} {NO_S}"),
    "penalty-alone": Row(f"{CRITIC} --set critic_rate=0.000001"),
    "bounds-weight-10": Row("--set independence_weight=10"),
    "no-prediction": Row("--set prediction_weight=0"),
    "no-pose": Row("--set pose=none", is_recomputed=True),
    "random-labels": Row(RANDOM_LABELS, seeds=3),
    "random-labels-off": Row(f"{RANDOM_LABELS} {OFF}"),
    "random-labels-critic": Row(f"{RANDOM_LABELS} {CRITIC}"),
    "random-labels-vib-0.5": Row(f"{RANDOM_LABELS} --method vib --set beta=0.5"),
    "next-labels": Row("--data build/results/next-labels"),
    "fashion-mnist-off": Row(f"--data fashion-mnist {OFF}"),
    "4000-images": Row("--set train_images=4000"),
    "mnist-sample": Row("--data mnist-sample"),
    "fashion-mnist": Row("--data fashion-mnist", is_recomputed=True),
    "shapes": Row("--data shapes", is_recomputed=True),
    "sprites": Row("--data sprites", seeds=3),
    "sprites-off": Row(f"--data sprites {OFF}"),
    "sprites-no-outline": Row("--data sprites --set s_outline=off"),
    **PHOTOGRAPHS,
    "coloured": Row("--data coloured-mnist"),
    "shortcut": Row("--data coloured-mnist --colour-agreement 0.99"),
    "vib": Row("--method vib", is_attacked=True),
    "nib": Row("--method nib", is_attacked=True),
    "vib-beta-0.2": Row("--method vib --set beta=0.2"),
    "few-bounds": Row(FEW),
    "few-critic": Row(f"{CRITIC} {FEW}"),
    "few-vib": Row(f"--method vib {FEW}"),
}

# From the authors' README: accuracy, I(T;Y), I(X;T), FGSM and the noise AUROC. They ran no PGD.
PUBLISHED = {
    "paper-narrow": "Published DisenIB | 98.6 | 2.29 | 2.40 | 93 / 83 / 72 | | 99.9",
    "paper-vib": "Published VIB | 97.6 | 2.19 | 4.07 | 74 / 25 / 5 | | 95.7",
    "paper-narrow-nib": "Published NIB | 95.4 | 2.18 | 2.95 | 73 / 32 / 9 | | 95.0",
    "paper-narrow-squared-vib": "Published squared VIB | 97.2 | 2.18 | 3.77 | 67 / 17 / 3 | | 55.7",
    "paper-narrow-squared-nib": "Published squared NIB | 93.2 | 2.11 | 2.60 | 68 / 31 / 11 | | 92.6",
}


def output_of(*command: str | Path) -> Json:
    print(*command, file=sys.stderr)
    output = subprocess.check_output(command, cwd=ROOT, env=os.environ | {"OMP_NUM_THREADS": "1"})
    return dict(json.loads(output or "{}"))


def write_wrong_labels() -> None:
    """Copies MNIST once for each kind of wrong label."""
    header_size = 8
    for name, wrong_label in WRONG_LABELS.items():
        shutil.copytree(ROOT / "resources" / "data" / "mnist", FOLDER / name, dirs_exist_ok=True)
        path = FOLDER / name / "train-labels-idx1-ubyte.gz"
        content = bytearray(gzip.decompress(path.read_bytes()))
        draws = random.Random(0)
        for place in range(header_size, len(content)):
            if draws.random() < 0.3:
                content[place] = wrong_label(content[place], draws)
        path.write_bytes(gzip.compress(content))


def measure(name: str, seed: int) -> Json:
    row = ROWS[name]
    run = FOLDER / f"{name}-{seed}.disenib"
    flags = [*row.flags.split(), "--seed", str(seed), "--threads", "1"]
    output_of(PROGRAM, "train", "--out", run, "--force", "--evaluate", "--json", *flags)
    stored = output_of(PROGRAM, "inspect", run, "--json")
    config = stored["config"] | {"data": Path(stored["config"]["data"]).name}
    result = {"config": config, "standard": stored["figures"]}
    output_of(PROGRAM, "export", run, "--metrics", run.with_suffix(".csv"))
    with run.with_suffix(".csv").open() as history:
        result["last_live_leak"] = json.loads(list(csv.DictReader(history))[-1]["noiseless_leak"] or "null")
    is_published = name.startswith("paper")
    if (row.is_attacked or is_published) and seed == 0:
        attacks = ["--attacks"] if row.is_attacked else []
        for protocol in ("standard", "authors") if is_published else ("standard",):
            options = (*attacks, "--ood", "noise", "--protocol", protocol, "--json")
            result[protocol] = output_of(PROGRAM, "evaluate", run, *options)
    if row.is_recomputed:
        output_of(PROGRAM, "export", run, "--latents", run.with_suffix(".npz"))
        morpho = os.environ.get("MORPHO", "") if "--data" not in row.flags else ""
        script = ROOT / "scripts" / "recompute.py"
        result["outside"] = output_of(sys.executable, script, run.with_suffix(".npz"), morpho)
    return result


def figures_at(path: str, seeds: list[Json]) -> list[float]:
    """The figure under a path such as "standard/accuracy", from each seed that has it."""
    values: list[Any] = seeds
    for key in path.split("/"):
        values = [value[key] for value in values if value.get(key) is not None]
    return values


def column(path: str, decimals: int, scale: float = 1) -> Cell:
    """The mean over the seeds that have this figure, with its range."""

    def text(value: float) -> str:
        return f"{scale * value:.{decimals}f}"

    def cell(seeds: list[Json]) -> str:
        values = figures_at(path, seeds)
        if not values:
            return ""
        mean = text(statistics.mean(values))
        least, most = text(min(values)), text(max(values))
        return mean if least == most else f"{mean} ({least}–{most})"

    return cell


def percent(path: str, decimals: int) -> Cell:
    return column(path, decimals, scale=100)


def attacked(protocol: str, attack: str) -> Cell:
    """The accuracy at three strengths."""
    parts = [percent(f"{protocol}/{attack}/{strength}", 0) for strength in ("0.1", "0.2", "0.3")]
    return lambda seeds: " / ".join(part(seeds) for part in parts if part(seeds))


def information_in_t(protocol: str) -> Cell:
    """I(X;T). Where its bounds differ, it gives both."""
    lower, upper = column(f"{protocol}/i_xt", 2), column(f"{protocol}/i_xt_upper", 2)

    def cell(seeds: list[Json]) -> str:
        figures = seeds[0].get(protocol, {})
        differ = (figures.get("i_xt_upper") or 0) > figures.get("i_xt", 0) + 0.1
        return f"{lower(seeds)} to {upper(seeds)}" if differ else lower(seeds)

    return cell


def of_t(protocol: str) -> Columns:
    return {
        "Accuracy, %": percent(f"{protocol}/accuracy", 1),
        "I(T;Y)": column(f"{protocol}/i_ty", 2),
        "I(X;T)": information_in_t(protocol),
    }


def robustness(protocol: str) -> Columns:
    return {
        "FGSM, %": attacked(protocol, "fgsm"),
        "PGD, %": attacked(protocol, "pgd"),
        "Noise AUROC, %": percent(f"{protocol}/ood/auroc", 1),
    }


def markdown_table(results: Json, names: str, columns: Columns) -> str:
    """It has a line for each of `names` that has been measured."""
    lines = [["Run", *columns], ["---"] * (len(columns) + 1)]
    for name in names.split():
        if name in results:
            cells = [cell(results[name]) for cell in columns.values()]
            lines.append([f"`{name}`", *cells])
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def beside_published(table: str) -> str:
    for name, published in PUBLISHED.items():
        table = table.replace(f"| `{name}` |", f"| {published} |\n| `{name}` |")
    return table


def stored_results() -> Json:
    """Read afresh each time, because another call of this script may be measuring other rows."""
    stored = json.loads(STORE.read_text()) if STORE.exists() else {}
    return {name: stored[name] for name in ROWS if name in stored}


def store(name: str, seeds: list[Json]) -> None:
    """Writes each row on a line of its own, so that a diff shows which rows changed."""
    results = stored_results() | {name: seeds}
    lines = [f'"{key}": {json.dumps(value)}' for key, value in results.items()]
    STORE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def tables(results: Json) -> dict[str, str]:
    """By the names of their marks in the pages."""

    def table(names: str, columns: Columns) -> str:
        return markdown_table(results, names, columns)

    swaps = {"Swaps that work, %": percent("standard/swap_accuracy", 1)}
    leak = {"Leak into s": column("standard/noiseless_leak", 2)}
    style = {"Style left in t": column("standard/style_in_t", 2)}
    published = "paper-narrow paper-vib " + " ".join(f"paper-narrow-{method}" for method in BASELINES)
    of_s = leak | {"MSE": column("standard/reconstruction_mse", 4), "Blur": column("standard/blur", 2)} | swaps
    outside = {"Leak": column("outside/leak", 2), "From unseen images": column("outside/leak_from_unseen_images", 2)}
    outside |= {trait.title(): column(f"outside/{trait}", 2) for trait in ("slant", "thickness", "width")}
    truth = {"Swap error": column("standard/swap_error", 2), "Right pose, %": percent("standard/right_pose", 0)}
    colour = {f"Colour from {code}, %": percent(f"standard/attribute_accuracy/colour/{code}", 0) for code in "st"}
    return {
        "headline": table("off critic classroom best", of_t("standard") | leak | swaps),
        "mnist": table("off critic classroom best", of_t("standard") | of_s),
        "causes": table(
            "classroom bounds-no-s bounds-weight-10 critic critic-no-s penalty-alone off",
            of_t("standard") | style | leak,
        ),
        "wrong": table(
            "random-labels random-labels-off random-labels-critic random-labels-vib-0.5 next-labels",
            {"Accuracy, %": percent("standard/accuracy", 1), "I(X;T)": information_in_t("standard")} | style | leak,
        ),
        "live": table("off critic classroom no-prediction", {"End of the curve": column("last_live_leak", 2)} | leak),
        "writers": table("off critic classroom", {"Writer match, %": percent("standard/writer_match", 0)}),
        "truth": table("sprites sprites-no-outline sprites-off shapes", leak | truth),
        "photographs": table(
            " ".join(PHOTOGRAPHS),
            {"Accuracy, %": percent("standard/accuracy", 1), "Leak with noise": column("standard/i_st_audit", 2)}
            | leak
            | {"Redrawn": column("standard/redrawn", 2)}
            | truth,
        ),
        "outside": table("classroom best no-pose fashion-mnist shapes", outside),
        "other": table(
            "mnist-sample 4000-images fashion-mnist fashion-mnist-off shapes coloured", of_t("standard") | of_s
        ),
        "colour": table("coloured shortcut", {"Accuracy, %": percent("standard/accuracy", 1)} | colour | leak),
        "published": beside_published(table(published, of_t("authors") | robustness("authors"))),
        "paper": table(published, of_t("standard") | robustness("standard") | leak),
        "baselines": table("vib vib-beta-0.2 nib few-vib few-critic few-bounds", of_t("standard") | leak),
        "standard": table("vib nib off critic classroom best", robustness("standard")),
    }


def fill_in(page: Path, made: dict[str, str]) -> None:
    """Puts each table between its marks, <!-- name --> and <!-- end -->."""

    def with_table(section: re.Match[str]) -> str:
        return f"{section['start']}\n{made[section['name']]}\n{section['end']}"

    marked_section = r"(?s)(?P<start><!-- (?P<name>\w+) -->\n).*?(?P<end><!-- end -->)"
    page.write_text(re.sub(marked_section, with_table, page.read_text()))


def main() -> None:
    names = sys.argv[1:] or [name for name in ROWS if PHOTOS or name not in PHOTOGRAPHS]
    if not set(names) <= set(ROWS):
        sys.exit(f"{__doc__}\nThe rows are: {', '.join(ROWS)}")
    FOLDER.mkdir(parents=True, exist_ok=True)
    write_wrong_labels()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        jobs = {name: [pool.submit(measure, name, seed) for seed in range(ROWS[name].seeds)] for name in names}
        for name, seeds in jobs.items():
            store(name, [seed.result() for seed in seeds])
    made = tables(stored_results())
    for page in (ROOT / "README.md", ROOT / "docs" / "results.md"):
        fill_in(page, made)


if __name__ == "__main__":
    main()
