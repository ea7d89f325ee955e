"""The classroom recipe for MNIST in eager PyTorch, without the live curves and the digit variants.

Usage: peer_classroom.py MNIST_FOLDER THREADS STEPS
Prints what peer.py prints.
"""

import copy
import json
import sys
import time
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from peer import BATCH, mlp, read_split

RATE = 5.4e-3
NOISE = 0.25
MEMORY = 12_288
COMPONENTS = 128
S_DONE = 0.5  # the share of the run after which E_s has finished learning
ANCHORS = torch.tensor([4.0] * 3 + [0.02] * 6)
POSE = torch.tensor([0.25, 0.3, 0.16, 0.04, 0.04])  # shear, thicken, widen, across, down
SPREAD = torch.tensor([2.0] * 5 + [1.0] * 4)
PLACES = torch.arange(28.0) - 13.5
BLUR = (-0.5 * ((PLACES - PLACES[:, None]) / 3.08).square()).softmax(1)

encoder_t = nn.Sequential(
    nn.Conv2d(1, 8, 4, 2, 1), nn.ReLU(), nn.Conv2d(8, 16, 4, 2, 1), nn.ReLU(), nn.Flatten(), mlp([784, 64, 64, 10])
).to(memory_format=torch.channels_last)
encoder_s = mlp([COMPONENTS, 320, 320, 9])
average_s = copy.deepcopy(encoder_s).requires_grad_(False)
decoder = nn.Linear(10, 10)
painter = mlp([14, 320, COMPONENTS, 784], 0.2)
class_pose = nn.Parameter(torch.zeros(10, 10))
centres = nn.Linear(10, 10)
components = nn.Linear(784, COMPONENTS).requires_grad_(False)


def new_coupling() -> list[nn.Parameter]:
    """A hidden layer of 24 for each class, and its outputs: two weights and two biases."""
    scales_and_shapes = ((0.45, (5, 24)), (0.5, (1, 24)), (0, (24, 8)), (0, (1, 8)))
    return [nn.Parameter(scale * torch.randn(10, *shape)) for scale, shape in scales_and_shapes]


def new_orders() -> list[Tensor]:
    """The order of the dimensions in each coupling. The second of a pair has the halves exchanged."""
    made = []
    for _ in range(6):
        first = torch.randperm(9)
        made += [first, first.roll(4)]
    return made


couplings = [new_coupling() for _ in range(12)]
orders = new_orders()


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


def whitening_of(moments: Tensor) -> tuple[Tensor, Tensor]:
    means = moments[:, 9:, :9] / moments[:, 9:, 9:]
    values, vectors = torch.linalg.eigh(moments[:, :9, :9] / moments[:, 9:, 9:] - means.mT @ means)
    return means, (vectors * values.clamp_min(1e-6).rsqrt()[:, None]) @ vectors.mT


def map_loss(start: Tensor) -> Tensor:
    """For whitened codes, [class, row, dimension]."""
    s, log_scale = start, torch.zeros(())
    for order, (inward, hidden_bias, outward, bias) in zip(orders, couplings):
        given, rest = s[..., order].chunk(2, 2)
        r, shift = bias.baddbmm(hidden_bias.baddbmm(given, inward).relu(), outward).chunk(2, 2)
        s = torch.cat([given, rest * r.tanh().exp() + shift], 2)[..., order.argsort()]
        log_scale = log_scale + r.tanh().sum()
    return ((s.square() / 2 + ANCHORS * (s - start).square()).sum() - log_scale) / start.shape[1]


def blend_loss(x: Tensor, s: Tensor, classes: Tensor, of_neighbours: bool) -> Tensor:
    count = BATCH // 4
    s, shares = s[:count].detach(), torch.rand(count, 1)
    other = classes[:count].roll(1, 1) if of_neighbours else classes[-count:]
    drawn = reconstruct(s, torch.lerp(classes[:count], other, shares))
    with torch.no_grad():
        fade = torch.lerp(x[:count], reconstruct(s, other), shares.view(-1, 1, 1, 1))
    gap = drawn - fade
    ink_gap = gap.sum((1, 2, 3)).square() / fade.sum((1, 2, 3)).clamp_min(1)
    return (4 * (BLUR @ gap @ BLUR.T).square().sum() + ink_gap.sum() + 0.35 * (drawn * (1 - drawn)).sum()) / count


def fit_components(pixels: Tensor) -> None:
    components.weight.copy_(torch.pca_lowrank(pixels, COMPONENTS)[2].T)
    components.bias.copy_(-components.weight @ pixels.mean(0))


def rate_share(done: float, last: float = 1) -> float:
    return min(1.0, max(0.0, (1 - done / last) / 0.7))


def map_updates(done: float) -> int:
    """How often the class map learns in one step."""
    if done < 0.1:
        return 0
    return 1 if done < S_DONE else 2


def train(images: Tensor, classes: Tensor, steps: int) -> None:
    groups = [
        {"params": [*painter.parameters(), class_pose], "scale": 1, "last": 1},
        {"params": encoder_t.parameters(), "scale": 1, "last": 1},
        {"params": decoder.parameters(), "scale": 5, "last": 1},
        {"params": encoder_s.parameters(), "scale": 0.7, "last": S_DONE, "betas": (0.5, 0.99)},
    ]
    adam = torch.optim.Adam(groups, betas=(0.9, 0.99), fused=True)
    centres_adam = torch.optim.Adam(centres.parameters(), 5 * RATE, (0.9, 0.99), fused=True)
    map_adam = torch.optim.Adam([weight for layers in couplings for weight in layers], fused=True)
    traits = traits_of(images, classes)
    fit_components(images[:3000].flatten(1))
    inputs_of_s = components(images.flatten(1))
    memory, remembered = torch.zeros(MEMORY, 9), torch.zeros(MEMORY, 10)
    moments = torch.eye(10).repeat(10, 1, 1)
    for step in range(steps):
        done = step / steps
        for group in adam.param_groups:
            group["lr"] = RATE * group["scale"] * rate_share(done, group["last"]) * min(1.0, (step + 1) / 30)
        rows = torch.randint(len(images), (BATCH,))
        x, y = images[rows], classes[rows]
        t_mean = encoder_t(augmented(x))
        t = t_mean + torch.randn_like(t_mean)
        predicted = functional.one_hot(decoder(t_mean).argmax(1), 10).float()
        is_right = (predicted * y).sum(1)
        divergences = is_right * (t_mean - centres(y)).square().sum(1) / 2
        shown = average_s(inputs_of_s[rows])
        s_mean = encoder_s(inputs_of_s[rows]) if done < S_DONE else shown
        s = s_mean + NOISE * torch.randn_like(s_mean)
        drawn = reconstruct(s, y)
        pixels = 0.71 * (drawn - x).square() + 0.29 * (drawn - x).abs() + 0.058 * drawn * (1 - drawn)
        loss = (  # prediction, reconstruction, the pull on t, a limit on s, the named dimensions, and blends
            functional.cross_entropy(decoder(t), y)
            + 0.24 * pixels.sum() / BATCH
            + min(1.0, max(0.0, 10 * done - 1)) * 1.5 * (divergences / 1.5).log1p().mean()
            + ((s_mean / SPREAD).abs() - 3).relu().square().mean()
            + 0.5 * (s_mean[:, :3] / 2 - traits[rows]).square().sum(1).mean()
            + (0.05 * blend_loss(x, s, y, step % 4 != 3) if step % 3 == 2 and done >= 0.5 else 0)
        )
        adam.zero_grad()
        loss.backward(inputs=[weight for group in adam.param_groups if group["lr"] > 0 for weight in group["params"]])
        adam.step()
        if step % 2 == 0:
            centres_adam.zero_grad()
            crowding = (5.8 - torch.pdist(centres(torch.eye(10)))).relu().square().sum()
            ((is_right * (t_mean.detach() - centres(y)).square().sum(1)).mean() + crowding).backward()
            centres_adam.step()

        with torch.no_grad():
            if done < S_DONE:
                for average, weight in zip(average_s.parameters(), encoder_s.parameters()):
                    average.lerp_(weight, 1 / min(max(step / 3, 1), 0.06 * steps))
            place = step * BATCH % MEMORY
            memory[place:place + BATCH] = shown
            remembered[place:place + BATCH] = predicted
            padded = functional.pad(shown, (0, 1), value=1)
            moments = (1 - 0.015 * rate_share(done)) * moments + (predicted.T[:, None] * padded.T) @ padded
            if step % 10 == 0:
                means, whitening = whitening_of(moments)
        map_adam.param_groups[0]["lr"] = 7e-3 * rate_share(done)
        for _ in range(map_updates(done)):
            chosen = torch.searchsorted(remembered.T.cumsum(1), remembered.sum(0)[:, None] * torch.rand(10, 64))
            map_adam.zero_grad()
            map_loss((memory[chosen] - means) @ whitening).backward()
            map_adam.step()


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
        accuracy = decoder(encoder_t(x)).argmax(1).eq(labels).double().mean().item()
        s = average_s(components(x.flatten(1)))
        mse = functional.mse_loss(reconstruct(s, functional.one_hot(labels).float()), x).item()
    print(json.dumps({"seconds": seconds, "accuracy": accuracy, "mse": mse, "version": torch.__version__}))


if __name__ == "__main__":
    main()
