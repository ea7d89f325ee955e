"""Recomputes the leak and the sliders' correlations from exported latents, with none of the program's code.

Usage: recompute.py LATENTS.npz [MORPHO.csv]
It needs NumPy and PyTorch, and prints one JSON object. docs/results.md defines the figures.
"""

import json
import sys
from typing import Any

import numpy as np
import torch

STEPS = 4000
STEPS_BETWEEN_CHECKS = 100
BATCH = 512
RATE = 3e-3
WIDTH = 256


def new_probe(code_size: int, class_count: int) -> torch.nn.Module:
    layers: list[torch.nn.Module] = []
    for inputs in (code_size, WIDTH, WIDTH):
        layers += [torch.nn.Linear(inputs, WIDTH), torch.nn.ReLU()]
    return torch.nn.Sequential(*layers, torch.nn.Linear(WIDTH, class_count))


def entropy(labels: torch.Tensor) -> float:
    shares = torch.bincount(labels) / len(labels)
    return float(-torch.xlogy(shares, shares).sum())


def leak(train: np.ndarray, train_y: np.ndarray, test: np.ndarray, test_y: np.ndarray) -> float:
    """H(Y) minus the held-out cross-entropy of a large probe, stopped where a tenth of its rows scores best."""
    torch.manual_seed(0)
    mean, deviation = train.mean(0), train.std(0)
    s = torch.from_numpy((train - mean) / deviation)
    y = torch.from_numpy(train_y).long()
    scored_s = torch.from_numpy((test - mean) / deviation)
    scored_y = torch.from_numpy(test_y).long()
    order = torch.randperm(len(s))
    validation_rows = order[:len(s) // 10]
    learned_rows = order[len(s) // 10:]
    probe = new_probe(s.shape[1], int(y.max()) + 1)

    def loss(codes: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.cross_entropy(probe(codes), labels)

    adam = torch.optim.Adam(probe.parameters())
    checks = []
    for step in range(STEPS):
        adam.param_groups[0]["lr"] = RATE * (1 - step / STEPS)
        rows = learned_rows[torch.randint(len(learned_rows), (BATCH,))]
        adam.zero_grad()
        loss(s[rows], y[rows]).backward()
        adam.step()
        if (step + 1) % STEPS_BETWEEN_CHECKS == 0:
            validation_loss = loss(s[validation_rows], y[validation_rows]).item()
            checks.append((validation_loss, loss(scored_s, scored_y).item()))
    _, scored_loss = min(checks)
    return max(0, round(entropy(scored_y) - scored_loss, 3))


def correlation(dimension: np.ndarray, trait: np.ndarray, labels: np.ndarray) -> float:
    """Within the median class."""
    within = [np.corrcoef(dimension[labels == label], trait[labels == label])[0, 1] for label in np.unique(labels)]
    return round(float(np.median(within)), 3)


def main(latents_path: str, morpho_path: str = "") -> None:
    latents = np.load(latents_path)
    s, y = latents["test_s"], latents["test_y"]
    is_learned = np.random.default_rng(0).random(len(s)) < 0.7
    figures: dict[str, object] = {
        "leak": leak(latents["train_s"], latents["train_y"], s, y),
        "leak_from_unseen_images": leak(s[is_learned], y[is_learned], s[~is_learned], y[~is_learned]),
    }
    if morpho_path:
        morpho: Any = np.genfromtxt(morpho_path, delimiter=",", names=True)
        for index, name in enumerate(("slant", "thickness", "width")):
            figures[name] = correlation(s[:, index], morpho[name], y)
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
