"""The peer of the speed benchmark in JAX: the recipe of peer.py, with the whole loop compiled.

Usage: peer_jax.py MNIST_FOLDER STEPS
Prints the seconds of compiling and training, without loading, and a few test figures, as JSON.
"""

import json
import sys
import time
from pathlib import Path
from typing import Any

import jax
from jax import Array, nn, random
from jax import numpy as jnp

from peer import BATCH, S_SIGMA, T_SIGMA, read_split

Tree = Any  # nested lists and dictionaries of arrays
WIDTHS = {"t": [784, 256, 128, 4], "s": [784, 256, 128, 12], "d": [4, 10], "r": [22, 128, 256, 784]}


def first_weights(key: Array, widths: list[int]) -> Tree:
    layers = []
    for index, (inputs, outputs) in enumerate(zip(widths, widths[1:])):
        weight = random.uniform(random.fold_in(key, index), (inputs, outputs), minval=-1) / inputs**0.5
        layers.append((weight, jnp.zeros(outputs)))
    return layers


def mlp(layers: Tree, x: Array, leak: float = 0) -> Array:
    for weight, bias in layers[:-1]:
        x = nn.leaky_relu(x @ weight + bias, leak)
    return x @ layers[-1][0] + layers[-1][1]


def reconstruct(model: Tree, s: Array, y: Array) -> Array:
    return nn.sigmoid(mlp(model["r"], jnp.hstack([s, 3 * nn.one_hot(y, 10)]), 0.2))


def critic_logits(critic: Tree, s: Array, t: Array, key: Array) -> list[Array]:
    pairs = jnp.hstack([jnp.vstack([s, s]), jnp.vstack([t, random.permutation(key, t)]) / 3])
    return jnp.split(mlp(critic, pairs, 0.2), 2)


def main_loss(model: Tree, critic: Tree, batch: Tree, independence: Array, keys: Array) -> tuple[Array, Tree]:
    x, shifted, y = batch
    s_mean = mlp(model["s"], x)
    s = s_mean + S_SIGMA * random.normal(keys[0], s_mean.shape)
    t = 3 * jnp.tanh(mlp(model["t"], shifted)) + T_SIGMA * random.normal(keys[1], (BATCH, 4))
    joint, shuffled = critic_logits(critic, s, 0.2 * t + 0.8 * jax.lax.stop_gradient(t), keys[2])
    loss = (
        -(nn.log_softmax(mlp(model["d"], t)) * nn.one_hot(y, 10)).sum() / BATCH
        + 0.1 * jnp.square(reconstruct(model, s, y) - x).sum() / BATCH
        + independence * (joint.mean() - shuffled.mean())
        + jnp.square(nn.relu(jnp.abs(s_mean) - 3)).mean()
    )
    return loss, (s, t)


def critic_loss(critic: Tree, s: Array, t: Array, key: Array) -> Array:
    joint, shuffled = critic_logits(critic, s, t, key)
    return (nn.softplus(-joint) + nn.softplus(shuffled)).mean()


def adam(state: Tree, gradients: Tree, rate: Array | float, count: Array) -> Tree:
    """`state` is the weights, and the means of their gradients and of their squares."""
    weights, means, squares = state
    means = jax.tree.map(lambda mean, gradient: 0.5 * (mean + gradient), means, gradients)
    squares = jax.tree.map(lambda square, gradient: 0.999 * square + 0.001 * gradient**2, squares, gradients)
    size = rate * jnp.sqrt(1 - 0.999**count) / (1 - 0.5**count)
    weights = jax.tree.map(lambda w, m, v: w - size * m / (jnp.sqrt(v) + 1e-8), weights, means, squares)
    return weights, means, squares


def train(images: Array, labels: Array, steps: int) -> Tree:
    padded = jnp.pad(images, ((0, 0), (1, 1), (1, 1)))
    crop = jax.vmap(lambda image, corner: jax.lax.dynamic_slice(image, corner, (28, 28)).ravel())

    def update(step: Array, states: Tree) -> Tree:
        model, critic = states
        keys = random.split(random.fold_in(random.key(0), step), 8)
        rows = random.randint(keys[3], (BATCH,), 0, len(images))
        shifted = crop(padded[rows], random.randint(keys[4], (BATCH, 2), 0, 3))
        batch = images[rows].reshape(BATCH, -1), shifted, labels[rows]
        independence = 2 * jnp.minimum(1, 10 * step / steps)
        gradients, (s, t) = jax.grad(main_loss, has_aux=True)(model[0], critic[0], batch, independence, keys)
        model = adam(model, gradients, 2e-3 * jnp.minimum(1, 2 * (1 - step / steps)), step + 1)
        for turn in range(3):
            critic = adam(critic, jax.grad(critic_loss)(critic[0], s, t, keys[5 + turn]), 2e-3, 3 * step + turn + 1)
        return model, critic

    model = {name: first_weights(random.key(ord(name)), widths) for name, widths in WIDTHS.items()}
    critic = first_weights(random.key(1), [16, 128, 128, 1])
    states = tuple((part, *2 * [jax.tree.map(jnp.zeros_like, part)]) for part in (model, critic))
    return jax.lax.fori_loop(0, steps, update, states)[0][0]


def main() -> None:
    folder, steps = Path(sys.argv[1]), int(sys.argv[2])
    images, labels = (jnp.asarray(array.numpy()) for array in read_split(folder, "train"))
    start = time.perf_counter()
    model = jax.block_until_ready(jax.jit(train, static_argnums=2)(images, labels, steps))
    seconds = time.perf_counter() - start
    images, labels = (jnp.asarray(array.numpy()) for array in read_split(folder, "t10k"))
    x = images.reshape(-1, 784)
    accuracy = float((mlp(model["d"], 3 * jnp.tanh(mlp(model["t"], x))).argmax(1) == labels).mean())
    mse = float(jnp.square(reconstruct(model, mlp(model["s"], x), labels) - x).mean())
    print(json.dumps({"seconds": seconds, "accuracy": accuracy, "mse": mse, "version": jax.__version__}))


if __name__ == "__main__":
    main()
