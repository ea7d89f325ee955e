"""The classroom recipe for MNIST in eager PyTorch, without the live probe, the curves and the digit variants.

Usage: peer_classroom.py MNIST_FOLDER THREADS STEPS
Prints what peer.py prints.
"""

import json
import math
import sys
import time
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from peer import BATCH, mlp, read_split

S_SIGMA = 0.4
MEMORY = 8
POSE = torch.tensor([0.25, 0.3, 0.16, 0.04, 0.04])  # shear, thicken, widen, across, down
SPREAD = torch.tensor([2.0] * 5 + [1.0] * 9)
PLACES = torch.arange(28.0) - 13.5
BLUR = (-0.5 * ((PLACES - PLACES[:, None]) / 1.96).square()).softmax(1)

encoder_t = nn.Sequential(
    nn.Conv2d(1, 8, 4, 2, 1), nn.ReLU(), nn.Conv2d(8, 16, 4, 2, 1), nn.ReLU(), nn.Flatten(), mlp([784, 64, 48, 4])
).to(memory_format=torch.channels_last)
encoder_s = mlp([784, 224, 224, 14])
decoder = nn.Linear(4, 10)
painter = mlp([19, 224, 224, 784], 0.2)
class_pose = nn.Parameter(torch.zeros(10, 10))
critic_s = mlp([14, 96, 96, 16], 0.2)
critic_t = mlp([4, 96, 16], 0.2)


def moved(images: Tensor, *matrix: Tensor) -> Tensor:
    grid = functional.affine_grid(torch.stack(matrix, 1).view(-1, 2, 3), list(images.shape), align_corners=True)
    return functional.grid_sample(images, grid, padding_mode="border", align_corners=True)


def steepness(images: Tensor) -> Tensor:
    edged = functional.pad(images, (1, 1, 1, 1), value=float(images.min()))
    return torch.hypot(edged[..., 1:-1, 2:] - edged[..., 1:-1, :-2], edged[..., 2:, 1:-1] - edged[..., :-2, 1:-1]) / 2


def augmented(x: Tensor) -> Tensor:
    turn, zoom, across, down = (2 * torch.rand(4, len(x)) - 1) * torch.tensor([[0.14], [0.08], [0.074], [0.074]])
    cosine, sine = turn.cos() * (1 + zoom), turn.sin() * (1 + zoom)
    return moved(x, cosine, sine, across, -sine, cosine, down)


def reconstruct(s: Tensor, classes: Tensor) -> Tensor:
    logits = painter(torch.cat([s[:, 5:], 3 * classes], 1)).view(-1, 1, 28, 28)
    middle, scale = (classes @ class_pose).chunk(2, 1)
    shear, thicken, widen, across, down = (POSE * (middle + s[:, :5] / 2 * scale.exp())).unbind(1)
    strokes = logits + thicken.view(-1, 1, 1, 1) * steepness(logits.detach().clamp_min(-6))
    narrow, zero = (-widen).exp(), torch.zeros_like(widen)
    posed = moved(strokes, narrow, narrow * shear, -narrow * (across + shear * down), zero, zero + 1, -down)
    return (posed - 2).sigmoid()


def traits_of(images: Tensor, classes: Tensor) -> Tensor:
    """Slant, thickness and width from the ink's moments, standardised within each class."""
    ink = images.sum((1, 2, 3))
    x, y = PLACES.repeat(28), PLACES.repeat_interleave(28)
    mx, my, xx, xy, yy = (images.flatten(1) @ torch.stack([x, y, x * x, x * y, y * y], 1) / ink[:, None]).unbind(1)
    xx, xy, yy = xx - mx * mx, xy - mx * my, yy - my * my
    traits = torch.stack([-xy / yy, ink / steepness(images).sum((1, 2, 3)), (xx - xy * xy / yy).sqrt()], 1)
    shares = (classes / classes.sum(0)).T
    gaps = traits - classes @ (shares @ traits)
    return (gaps / (classes @ (shares @ gaps.square())).sqrt()).clamp(-3, 3)


def moment_gap(s: Tensor, classes: Tensor) -> Tensor:
    z = (s - s.mean(0)) / s.detach().std(0)
    moments = torch.cat([z, (z.square() - z.square().mean(0)) * math.sqrt(0.5)], 1)
    pairs = (classes.T @ moments).square().sum(1) - classes.T @ moments.square().sum(1)
    return (pairs / (classes.sum(0) - 1).clamp_min(1)).sum() / len(s)


def blend_loss(x: Tensor, s: Tensor, classes: Tensor) -> Tensor:
    count = BATCH // 4
    s, other, shares = s[:count].detach(), classes[-count:], torch.rand(count, 1)
    drawn = reconstruct(s, torch.lerp(classes[:count], other, shares))
    with torch.no_grad():
        fade = torch.lerp(x[:count], reconstruct(s, other), shares.view(-1, 1, 1, 1))
    gap = drawn - fade
    ink_gap = gap.sum((1, 2, 3)).square() / fade.sum((1, 2, 3)).clamp_min(1)
    return (4 * (BLUR @ gap @ BLUR.T).square().sum() + ink_gap.sum() + 0.3 * (drawn * (1 - drawn)).sum()) / count


def critic_loss(codes: Tensor) -> Tensor:
    f, g = critic_s(codes[:, :14] + S_SIGMA * torch.randn(len(codes), 14)), critic_t(codes[:, 14:])
    return -torch.cat([(f * g).sum(1, keepdim=True), f @ g[-64:].T], 1).log_softmax(1)[:, 0].mean()


def train(images: Tensor, classes: Tensor, steps: int) -> None:
    groups = [
        {"params": [*encoder_t.parameters(), *painter.parameters(), class_pose], "scale": 1},
        {"params": decoder.parameters(), "scale": 5},
        {"params": encoder_s.parameters(), "scale": 0.4, "betas": (0.5, 0.999)},
    ]
    adam = torch.optim.Adam(groups, fused=True)
    weights = [weight for group in adam.param_groups for weight in group["params"]]
    critic_adam = torch.optim.Adam([*critic_s.parameters(), *critic_t.parameters()], 4e-3, (0.5, 0.999), fused=True)
    traits = traits_of(images, classes)
    memory = torch.empty(0, 18)
    for step in range(steps):
        for group in adam.param_groups:
            group["lr"] = 4.7e-3 * group["scale"] * min(1.0, (1 - step / steps) / 0.7) * min(1.0, (step + 1) / 30)
        rows = torch.randint(len(images), (BATCH,))
        x, y = images[rows], classes[rows]
        t = 3.1 * encoder_t(augmented(x)).tanh() + torch.randn(BATCH, 4)
        s_mean = encoder_s(x.flatten(1))
        s = s_mean + S_SIGMA * torch.randn_like(s_mean)
        drawn = reconstruct(s, y)
        pixels = 0.6 * (drawn - x).square() + 0.4 * (drawn - x).abs() + 0.08 * drawn * (1 - drawn)
        pairs = critic_s(s) @ critic_t(t.detach() / 3.1).T
        dependence = pairs.diagonal().mean() - pairs.mean() + 0.1 * moment_gap(s, y)
        loss = (
            functional.cross_entropy(decoder(t), y)
            + 0.14 * pixels.sum() / BATCH
            + 3.2 * min(1.0, 10 * step / steps) * dependence
            + ((s_mean / SPREAD).abs() - 3).relu().square().mean()
            + 0.5 * (s_mean[:, :3] / 2 - traits[rows]).square().sum(1).mean()
            + (0.03 * blend_loss(x, s, y) if step % 3 == 2 else 0)
        )
        adam.zero_grad()
        loss.backward(inputs=weights)
        adam.step()
        memory = torch.cat([memory, torch.cat([s_mean, t / 3.1], 1).detach()])[-MEMORY * BATCH:]
        for _ in range(2):
            critic_adam.zero_grad()
            critic_loss(memory).backward()
            critic_adam.step()


def main() -> None:
    folder, threads, steps = sys.argv[1:]
    torch.set_flush_denormal(True)
    torch.set_num_threads(int(threads))
    images, labels = read_split(Path(folder), "train")
    start = time.perf_counter()
    train(images[:, None], functional.one_hot(labels).float(), int(steps))
    seconds = time.perf_counter() - start
    images, labels = read_split(Path(folder), "t10k")
    with torch.no_grad():
        x = images[:, None]
        accuracy = decoder(3.1 * encoder_t(x).tanh()).argmax(1).eq(labels).double().mean().item()
        mse = functional.mse_loss(reconstruct(encoder_s(x.flatten(1)), functional.one_hot(labels).float()), x).item()
    print(json.dumps({"seconds": seconds, "accuracy": accuracy, "mse": mse, "version": torch.__version__}))


if __name__ == "__main__":
    main()
