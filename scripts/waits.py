"""Times every command and every page on small and large inputs, each beside a reference. speed.sh starts it.

Usage: waits.py PROGRAMS FOLDER [INPUT...]
The inputs are made in FOLDER, once. No recipe was tuned to them.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Callable

import numpy
import pandas
import torch
from PIL import Image, ImageDraw, ImageFont
from torch import Tensor, nn

CLASSES = 10
TRAINING_STEPS = 1350  # as many as the default preset has
PROBE_STEPS = 1000


def write_glyphs(path: Path, count: int) -> None:
    """Letters in the faces of DejaVu, of any size and tilt."""
    draws = numpy.random.default_rng(0)
    faces = ["Sans", "Sans-Bold", "Serif", "Serif-Bold", "SansMono"]
    fonts = [ImageFont.truetype(f"DejaVu{face}.ttf", size) for face in faces for size in range(18, 27)]
    labels = numpy.arange(count) % CLASSES
    images = []
    for label in labels:
        image = Image.new("L", (32, 32))
        font = fonts[draws.integers(len(fonts))]
        x, y = draws.uniform(14, 18, 2)
        ImageDraw.Draw(image).text((x, y), "ABEGKMRSWY"[label], 255, font, "mm")
        images.append(numpy.array(image.rotate(draws.uniform(-20, 20), Image.Resampling.BILINEAR)))
    numpy.savez_compressed(path, images=images, labels=labels)


def write_photographs(path: Path, count: int) -> None:
    """Each class is one blotchy scene, seen from any place and under any light, as JPEG files of 128 pixels."""
    draws = numpy.random.default_rng(0)
    scenes = [Image.fromarray(draws.integers(256, size=(9, 9, 3), dtype="uint8")) for _ in range(CLASSES)]
    ramp = numpy.linspace(-1, 1, 128)
    for index in range(count):
        left, top = draws.uniform(0, 2, 2)
        view = scenes[index % CLASSES].resize((128, 128), Image.Resampling.BICUBIC, (left, top, left + 7, top + 7))
        light = 0.6 + draws.uniform(-0.3, 0.3) * ramp[:, None, None] + draws.uniform(-0.3, 0.3) * ramp[:, None]
        file = path / f"scene{index % CLASSES}" / f"{index}.jpg"
        file.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray((numpy.array(view) * light).clip(0, 255).astype("uint8")).save(file)


def write_table(path: Path, count: int, width: int = 20) -> None:
    """Numbers, of which a few tell the label."""
    draws = numpy.random.default_rng(0)
    values = draws.normal(size=(count, width))
    table = pandas.DataFrame(values.round(4), columns=[chr(ord("a") + place) * 3 for place in range(width)])
    table["label"] = numpy.where(values[:, 0] * values[:, 1] + draws.normal(size=count) > 0, "yes", "no")
    table.to_csv(path, index=False)


INPUTS: dict[str, Callable[[Path], None]] = {
    "1000-glyphs.npz": lambda path: write_glyphs(path, 1000),
    "100000-glyphs.npz": lambda path: write_glyphs(path, 100_000),
    "500-photographs": lambda path: write_photographs(path, 500),
    "20000-photographs": lambda path: write_photographs(path, 20_000),
    "1000-rows.csv": lambda path: write_table(path, 1000),
    "500000-rows.csv": lambda path: write_table(path, 500_000),
    "5000-pairs.csv": lambda path: write_table(path, 5000, width=2),
}


def read(path: Path) -> tuple[Any, Any]:
    """The inputs and the labels, as a Python user would get them. Photographs are scaled to 64 pixels."""
    if path.suffix == ".npz":
        arrays = numpy.load(path)
        return arrays["images"], arrays["labels"]
    if path.suffix == ".csv":
        table = pandas.read_csv(path)
        return table.iloc[:, :-1].to_numpy(), table["label"].factorize()[0]
    files = sorted(path.glob("*/*.jpg"))
    pictures = [numpy.array(Image.open(file).reduce(2)) for file in files]
    return numpy.stack(pictures), numpy.array([int(file.parent.name[-1]) for file in files])


def fit(inputs: Any, labels: Any, steps: int, also_draws: bool) -> None:
    """Trains a plain classifier in PyTorch. One that also draws has an encoder and a reconstructor beside it."""
    rows, y = torch.tensor(inputs).flatten(1), torch.tensor(labels)
    size = rows.shape[1]

    def network(first: int, last: int) -> nn.Module:
        return nn.Sequential(nn.Linear(first, 256), nn.ReLU(), nn.Linear(256, 128), nn.ReLU(), nn.Linear(128, last))

    classifier = network(size, CLASSES)
    drawer = nn.Sequential(network(size, 16), network(16, size)) if also_draws else nn.Identity()
    adam = torch.optim.Adam([*classifier.parameters(), *drawer.parameters()], fused=True)
    for _ in range(steps):
        batch = torch.randint(len(y), (128,))
        x: Tensor = rows[batch].float() / (255 if rows.dtype == torch.uint8 else 1)
        loss = nn.functional.cross_entropy(classifier(x), y[batch]) + nn.functional.mse_loss(drawer(x), x)
        adam.zero_grad()
        loss.backward()
        adam.step()


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def command(*words: str | Path) -> tuple[float, str]:
    return timed(lambda: subprocess.check_output(words, text=True, stderr=subprocess.DEVNULL))


def print_row(data: str, job: str, seconds: float, reference: str, its_seconds: float) -> None:
    cells = f"{data} | {job} | {seconds:.1f} | {reference} | {its_seconds:.1f} | {seconds / its_seconds:.2f}"
    print(f"| {cells} |", flush=True)


def time_input(programs: Path, data: Path, scratch: Path, start: float) -> None:
    """`start` is what any command takes to load the program's libraries. Each reference is granted it too."""
    program, run = programs / "disenib", scratch / "run.disenib"
    reading, (inputs, labels) = timed(lambda: read(data))
    reading += start

    def row(job: str, words: list[str | Path], reference: str, its_seconds: float) -> None:
        print_row(data.stem, job, command(program, *words)[0], reference, its_seconds)

    row("inspect", ["inspect", data], "reading", reading)
    probing = timed(lambda: fit(inputs, labels, PROBE_STEPS, also_draws=False))[0]
    row("audit", ["audit", data], "one PyTorch probe", reading + probing)
    if "pairs" in data.name:
        return
    whole, text = command(program, "train", "--data", data, "--out", run, "--evaluate", "--json")
    training = json.loads(text)["seconds"]
    loading = command(program, "train", "--data", data, "--out", scratch / "none", "--stop-after", "1")[0]
    plain = timed(lambda: fit(inputs, labels, TRAINING_STEPS, also_draws=True))[0]
    print_row(data.stem, "train", loading + training, "PyTorch, with no third term", reading + plain)
    print_row(data.stem, "its --evaluate", whole - loading - training, "the training", training)
    row("evaluate", ["evaluate", run], "reading and training", reading + training)
    row("export --latents", ["export", run, "--latents", scratch / "codes.npz"], "reading", reading)
    row("export --page", ["export", run, "--page", scratch / "page.html", "--no-samples"], "starting", start)
    row("encode", ["encode", run, "--data", data, "--out", scratch / "codes.csv"], "reading", reading)

    os.environ["DISENIB_DATA"] = str(run)
    screen = ("xvfb-run", "--auto-servernum", "--server-args", "-screen 0 1400x900x24")
    text = command(*screen, programs / "benchmarks", "WindowBenchmark", "pages")[1]
    for page, seconds in re.findall(r"page (.+): ([\d.]+) s", text):
        print_row(data.stem, f"the page {page}", float(seconds), "the training", training)


def main() -> None:
    programs, folder = Path(sys.argv[1]), Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    torch.set_flush_denormal(True)
    program = programs / "disenib"
    start = min(command(program, "--version")[0] for _ in range(3))
    print("| Input | Job | Seconds | Reference | Its seconds | Ratio |\n" + "| --- " * 6 + "|")
    print_row("none", "exact --curve", command(program, "exact", "--curve")[0], "starting", start)
    with tempfile.TemporaryDirectory() as scratch:
        short = ("--data", "mnist-sample", "--steps", "200")
        one = command(program, "train", *short, "--evaluate", "--out", f"{scratch}/run")[0]
        both = command(program, "sweep", *short, "--seeds", "2", "--out", f"{scratch}/sweep")[0]
        print_row("mnist-sample", "sweep of two", both, "two runs", 2 * one)
    for name in sys.argv[3:] or INPUTS:
        if not (folder / name).exists():
            INPUTS[name](folder / name)
        with tempfile.TemporaryDirectory() as scratch:
            time_input(programs, folder / name, Path(scratch), start)


if __name__ == "__main__":
    main()
