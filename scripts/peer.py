"""The peer of the speed benchmark: DisenIB's plain recipe for MNIST, as a PyTorch user would write it.

Usage: peer.py MNIST_FOLDER THREADS STEPS eager|compiled
Prints the seconds of training, without loading, and a few test figures, as JSON.
"""

import gzip
import json
import sys
import time
from pathlib import Path
from typing import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional

BATCH = 128
T_SIGMA = 1.0
S_SIGMA = 0.3


def read_split(folder: Path, split: str) -> tuple[Tensor, Tensor]:
    def read(name: str, header: int) -> Tensor:
        path = next(folder.glob(f"{split}-{name}*"))
        raw = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        return torch.frombuffer(bytearray(raw[header:]), dtype=torch.uint8)

    return read("images", 16).view(-1, 28, 28) / 255, read("labels", 8).long()


def mlp(widths: list[int], leak: float = 0.0) -> nn.Module:
    layers: list[nn.Module] = []
    for inputs, outputs in zip(widths, widths[1:]):
        activation = nn.LeakyReLU(leak, inplace=True) if leak else nn.ReLU(inplace=True)
        layers += [nn.Linear(inputs, outputs), activation]
    return nn.Sequential(*layers[:-1])  # the last layer is linear


encoder_t = mlp([784, 256, 128, 4])
encoder_s = mlp([784, 256, 128, 12])
decoder = mlp([4, 10])
reconstructor = mlp([22, 128, 256, 784], 0.2)
critic = mlp([16, 128, 128, 1], 0.2)


def reconstruct(s: Tensor, y: Tensor) -> Tensor:
    return reconstructor(torch.cat([s, 3 * functional.one_hot(y, 10)], 1)).sigmoid()


def critic_logits(s: Tensor, t: Tensor) -> tuple[Tensor, Tensor]:
    order = torch.rand(BATCH).argsort()  # torch.compile 2.13 fails on indexing by randperm
    pairs = torch.cat([torch.cat([s, s]), torch.cat([t, t[order]]) / 3], 1)
    joint, shuffled = critic(pairs).chunk(2)
    return joint, shuffled


def main_loss(x: Tensor, shifted: Tensor, y: Tensor, independence: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    s_mean = encoder_s(x)
    s = s_mean + S_SIGMA * torch.randn_like(s_mean)
    t = 3 * encoder_t(shifted).tanh() + T_SIGMA * torch.randn(BATCH, 4)
    joint, shuffled = critic_logits(s, torch.lerp(t.detach(), t, 0.2))
    loss = (  # prediction, reconstruction, I(S;T), and a limit on the size of s
        functional.cross_entropy(decoder(t), y)
        + 0.1 * functional.mse_loss(reconstruct(s, y), x, reduction="sum") / BATCH
        + independence * (joint.mean() - shuffled.mean())
        + (s_mean.abs() - 3).relu().square().mean()
    )
    return loss, s.detach(), t.detach()


def critic_loss(s: Tensor, t: Tensor) -> Tensor:
    joint, shuffled = critic_logits(s, t)
    return (functional.softplus(-joint) + functional.softplus(shuffled)).mean()


def train(images: Tensor, labels: Tensor, steps: int, compiled: bool) -> None:
    weights = [p for network in (encoder_t, encoder_s, decoder, reconstructor) for p in network.parameters()]
    adam = torch.optim.Adam(weights, 2e-3, betas=(0.5, 0.999), fused=True)
    critic_adam = torch.optim.Adam(critic.parameters(), 2e-3, betas=(0.5, 0.999), fused=True)
    loss_of: Callable[..., tuple[Tensor, Tensor, Tensor]] = torch.compile(main_loss) if compiled else main_loss
    critic_loss_of: Callable[..., Tensor] = torch.compile(critic_loss) if compiled else critic_loss
    shifts = functional.pad(images, (1, 1, 1, 1)).unfold(1, 28, 1).unfold(2, 28, 1)  # a view, [N, 3, 3, 28, 28]
    for step in range(steps):
        rows = torch.randint(len(images), (BATCH,))
        down, across = torch.randint(3, (2, BATCH))
        adam.param_groups[0]["lr"] = 2e-3 * min(1.0, 2 * (1 - step / steps))
        independence = torch.tensor(2 * min(1.0, 10 * step / steps))
        loss, s, t = loss_of(images[rows].flatten(1), shifts[rows, down, across].flatten(1), labels[rows], independence)
        adam.zero_grad()
        loss.backward(inputs=weights)
        adam.step()
        for _ in range(3):
            critic_adam.zero_grad()
            critic_loss_of(s, t).backward()
            critic_adam.step()


def main() -> None:
    folder, threads, steps, mode = sys.argv[1:]
    torch.set_flush_denormal(True)
    torch.set_num_threads(int(threads))
    images, labels = read_split(Path(folder), "train")
    start = time.perf_counter()
    train(images, labels, int(steps), mode == "compiled")
    seconds = time.perf_counter() - start
    images, labels = read_split(Path(folder), "t10k")
    with torch.no_grad():
        x = images.flatten(1)
        accuracy = decoder(3 * encoder_t(x).tanh()).argmax(1).eq(labels).double().mean().item()
        mse = functional.mse_loss(reconstruct(encoder_s(x), labels), x).item()
    print(json.dumps({"seconds": seconds, "accuracy": accuracy, "mse": mse, "version": torch.__version__}))


if __name__ == "__main__":
    main()
