"""Alternates the contestants of the speed benchmark, and prints medians, spreads and ratios. speed.sh starts it."""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Callable

PEER_STEPS = 4000
TRIAL_STEPS = 300  # of the runs that choose the number of threads
CLASSROOM_STEPS = json.loads((Path(__file__).parent.parent / "resources/presets/classroom.json").read_text())["steps"]


def output_of(*command: str | Path, **environment: str) -> str:
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE, env=os.environ | environment).stdout


def training_seconds(program: str | Path, data: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        text = output_of(program, "train", "--data", data, "--out", f"{folder}/run", "--json")
    return float(json.loads(text)["seconds"])


def print_times(times: dict[str, list[float]]) -> None:
    print("| Contestant | Seconds, median | Range | Over `disenib train` |\n| --- | --- | --- | --- |")
    for name, seconds in times.items():
        median = statistics.median(seconds)
        ratio = median / statistics.median(times["disenib train"])
        print(f"| {name} | {median:.1f} | {min(seconds):.1f}–{max(seconds):.1f} | {ratio:.2f} |")


def print_step_limit(limits: list[dict[str, float]]) -> None:
    """Compares a step's time with what its arithmetic alone would take. `limits` are step_benchmark's outputs."""
    step = {key: statistics.median(limit[key] for limit in limits) for key in limits[0]}
    print(
        f"\nA step: {step['step_ms']:.1f} ms. Its {step['mflop']:.0f} MFLOP at {step['gflop_per_second']:.0f} GFLOP/s"
        f" take {step['limit_ms']:.1f} ms, which is {step['limit_ms'] / step['step_ms']:.0%} of that.\n"
    )


def main() -> None:
    programs, data, rounds = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
    notes: list[str] = []
    limits: list[dict[str, float]] = []

    def peer(threads: int, steps: int = PEER_STEPS) -> float:
        text = output_of(sys.executable, Path(__file__).with_name("peer.py"), data, str(threads), str(steps), "eager")
        if steps == PEER_STEPS:
            notes.append(f"peer, {threads} threads: {text.strip()}")
        return float(json.loads(text)["seconds"])

    def classroom_peer(threads: int) -> float:
        script = Path(__file__).with_name("peer_classroom.py")
        text = output_of(sys.executable, "-B", script, data, str(threads), str(CLASSROOM_STEPS))
        notes.append(f"classroom peer, {threads} threads: {text.strip()}")
        return float(json.loads(text)["seconds"])

    def jax_peer() -> float:
        text = output_of(sys.executable, "-B", Path(__file__).with_name("peer_jax.py"), data, str(PEER_STEPS))
        notes.append(f"JAX peer: {text.strip()}")
        return float(json.loads(text)["seconds"])

    def command_line() -> float:
        limits.append(json.loads(output_of(programs / "step_benchmark")))
        return training_seconds(programs / "disenib", data)

    def window() -> float:
        screen = ("xvfb-run", "--auto-servernum", "--server-args", "-screen 0 1400x900x24")
        text = output_of(*screen, programs / "benchmarks", "WindowBenchmark", "classroomRun", DISENIB_DATA=data)
        line = re.findall(r"training [\d.]+ s.*", text)[0]
        notes.append(f"window: {line}")
        return float(line.split()[1])

    cores = len(os.sched_getaffinity(0))
    thread_counts = sorted({1, min(2, cores), min(4, cores), cores})
    threads = min(thread_counts, key=lambda count: peer(count, TRIAL_STEPS))  # the peer's fastest
    contestants: dict[str, Callable[[], float]] = {
        "PyTorch, eager": lambda: peer(threads),
        "PyTorch, eager, classroom": lambda: classroom_peer(threads),
        "JAX": jax_peer,
        "disenib train": command_line,
        "The window": window,
    }
    if "EARLIER" in os.environ:
        contestants["The earlier build"] = lambda: training_seconds(os.environ["EARLIER"], data)

    times: dict[str, list[float]] = {name: [] for name in contestants}
    for _ in range(rounds):
        for name, contestant in contestants.items():
            times[name].append(contestant())
    print_times(times)
    print_step_limit(limits)
    print("\n".join(notes))


if __name__ == "__main__":
    main()
