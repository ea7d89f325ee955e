"""Recomputes the leak and the sliders' correlations from exported latents, with none of the program's code.

Usage: recompute.py LATENTS.npz [MORPHO.csv]
It needs NumPy and PyTorch, and prints one JSON object. docs/results.md defines the figures.
"""

import json
import sys
from typing import Any

import numpy as np
import torch


def leak(train: np.ndarray, train_y: np.ndarray, test: np.ndarray, test_y: np.ndarray) -> float:
    """H(Y) minus the held-out cross-entropy of a large probe, stopped where a tenth of its rows scores best."""
    torch.manual_seed(0)
    s, scored = (torch.from_numpy((codes - train.mean(0)) / train.std(0)) for codes in (train, test))
    y, scored_y = torch.from_numpy(train_y).long(), torch.from_numpy(test_y).long()
    order = torch.randperm(len(s))
    kept, learned = order[:len(s) // 10], order[len(s) // 10:]
    layers: list[torch.nn.Module] = []
    for inputs in (s.shape[1], 256, 256):
        layers += [torch.nn.Linear(inputs, 256), torch.nn.ReLU()]
    probe = torch.nn.Sequential(*layers, torch.nn.Linear(256, int(y.max()) + 1))

    def loss(codes: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.cross_entropy(probe(codes), labels)

    adam = torch.optim.Adam(probe.parameters())
    checks = []
    for step in range(4000):
        adam.param_groups[0]["lr"] = 3e-3 * (1 - step / 4000)
        rows = learned[torch.randint(len(learned), (512,))]
        adam.zero_grad()
        loss(s[rows], y[rows]).backward()
        adam.step()
        if step % 100 == 99:
            checks.append((loss(s[kept], y[kept]).item(), loss(scored, scored_y).item()))
    shares = torch.bincount(scored_y) / len(scored_y)
    return max(0, round(float(-torch.xlogy(shares, shares).sum()) - min(checks)[1], 3))


def correlation(dimension: np.ndarray, trait: np.ndarray, labels: np.ndarray) -> float:
    """Within the median class."""
    within = [np.corrcoef(dimension[labels == label], trait[labels == label])[0, 1] for label in np.unique(labels)]
    return round(float(np.median(within)), 3)


def main(latents_path: str, morpho_path: str = "") -> None:
    latents = np.load(latents_path)
    s, y = latents["test_s"], latents["test_y"]
    new = np.random.default_rng(0).random(len(s)) < 0.7
    figures: dict[str, object] = {
        "leak": leak(latents["train_s"], latents["train_y"], s, y),
        "leak_from_unseen_images": leak(s[new], y[new], s[~new], y[~new]),
        }
    if morpho_path:
        morpho: Any = np.genfromtxt(morpho_path, delimiter=",", names=True)
        for index, name in enumerate(("slant", "thickness", "width")):
            figures[name] = correlation(s[:, index], morpho[name], y)
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
