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


def leak(latents: dict[str, np.ndarray]) -> float:
    """H(Y) minus the held-out cross-entropy of a large probe on the noisy s."""
    torch.manual_seed(0)
    train, test, train_y, test_y = (torch.from_numpy(latents[k]) for k in ("train_s", "test_s", "train_y", "test_y"))
    sigma = float(latents["s_sigma"])
    centre, spread = train.mean(0), (train.var(0) + sigma**2).sqrt()
    layers: list[torch.nn.Module] = []
    for inputs in (train.shape[1], 256, 256):
        layers += [torch.nn.Linear(inputs, 256), torch.nn.ReLU()]
    probe = torch.nn.Sequential(*layers, torch.nn.Linear(256, int(train_y.max()) + 1))

    def loss(s: torch.Tensor, y: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.cross_entropy(probe((s + sigma * torch.randn_like(s) - centre) / spread), y)

    adam = torch.optim.Adam(probe.parameters())
    for step in range(4000):
        adam.param_groups[0]["lr"] = 3e-3 * (1 - step / 4000)
        rows = torch.randint(len(train), (512,))
        adam.zero_grad()
        loss(train[rows], train_y[rows]).backward()
        adam.step()
    shares = torch.bincount(test_y) / len(test_y)
    return float(-torch.xlogy(shares, shares).sum() - loss(test, test_y).detach())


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
    figures: dict[str, object] = {
        "leak": round(leak(latents), 3),
        "blur": round(grey(latents["swap_images"]) / grey(real), 3),
        "mse": round(float(((latents["test_reconstructions"].ravel() / 255 - real / 255) ** 2).mean()), 4),
    }
    if morpho_path:
        morpho: Any = np.genfromtxt(morpho_path, delimiter=",", names=True)
        for index, name in enumerate(("slant", "thickness", "width")):
            figures[name] = correlations(latents["test_s"][:, index], morpho[name], latents["test_y"])
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
