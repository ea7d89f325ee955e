"""Recomputes the figures of pictures, sliders and the leak from exported latents, with none of the program's code.

Usage: recompute.py LATENTS.npz TEST_IMAGES.idx.gz [MORPHO.csv]
It needs NumPy and PyTorch, and prints one JSON object. docs/results.md defines the figures.
"""

import gzip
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
    return round(float(-torch.xlogy(shares, shares).sum()) - min(checks)[1], 3)


def grey(pixels: np.ndarray) -> float:
    """Pixels between 0.2 and 0.8, for each unit of ink."""
    values = pixels / 255
    return float(((values > 0.2) & (values < 0.8)).sum() / values.sum())


def correlations(dimension: np.ndarray, trait: np.ndarray, labels: np.ndarray) -> list[float]:
    """Within the median class, and within the worst."""
    within = [np.corrcoef(dimension[labels == label], trait[labels == label])[0, 1] for label in np.unique(labels)]
    return [round(float(np.median(within)), 3), round(float(min(within)), 3)]


def main(latents_path: str, images_path: str, morpho_path: str = "") -> None:
    latents = dict(np.load(latents_path))
    with gzip.open(images_path) as file:
        real = np.frombuffer(file.read(), np.uint8, offset=16)
    s, y = latents["test_s"], latents["test_y"]
    new = np.random.default_rng(0).random(len(s)) < 0.7
    figures: dict[str, object] = {
        "leak": leak(latents["train_s"], latents["train_y"], s, y),
        "leak_from_unseen_images": leak(s[new], y[new], s[~new], y[~new]),
        "blur": round(grey(latents["swap_images"]) / grey(real), 3),
        "mse": round(float(((latents["test_reconstructions"].ravel() / 255 - real / 255) ** 2).mean()), 4),
    }
    if morpho_path:
        morpho: Any = np.genfromtxt(morpho_path, delimiter=",", names=True)
        for index, name in enumerate(("slant", "thickness", "width")):
            figures[name] = correlations(s[:, index], morpho[name], y)
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
