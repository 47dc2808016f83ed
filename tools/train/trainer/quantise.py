"""The network as integers, in the layout that gomoku-core/src/eval/weights.rs reads."""

import io

import numpy as np
import torch
from torch import Tensor

from .losses import losses
from .native import Games
from .network import CHANNELS, COARSE, FINE, HEADS, Dense, Network

HEADER = b"GMKN\x01\0\0\0".ljust(64, b"\0")
#: The most that the integers' value and policy may diverge from the network's.
TOLERANCE = 0.01


def layers(network: Network) -> list[tuple[Dense, float]]:
    """Each with half a unit of its outputs, which its biases get because the engine rounds down."""
    fine, coarse = 0.5 / FINE, 0.5 / COARSE
    first, second, policy, value = network.first, network.second, network.policy, network.value
    return [(first, fine), (second, fine), (policy, coarse), (value, fine)]


@torch.no_grad()
def export(network: Network) -> bytes:
    def integers(numbers: Tensor, unit: int, kind: str) -> bytes:
        return bytes((numbers.double() * unit).round().numpy().astype(kind).tobytes())

    parts = [HEADER, integers(network.table(), 1, "i1"), integers(network.nearness, COARSE, "<i2")]
    for layer, half in layers(network):
        for weights, biases in zip(layer.weights(), layer.biases(), strict=True):
            parts.append(integers(weights.unflatten(1, (-1, 2)).transpose(0, 1), FINE, "<i2"))
            parts.append(integers(biases + half, FINE * FINE, "<i4"))
    return b"".join(parts)


@torch.no_grad()
def adopt(network: Network, weights: bytes) -> None:
    """Makes a new network the one that `weights` were exported from, as far as they tell."""
    file = io.BytesIO(weights)
    if file.read(len(HEADER)) != HEADER:
        raise RuntimeError("the built-in weights have another format; start with --from-nothing")

    def numbers(count: int, unit: int, kind: str) -> Tensor:
        integers = np.frombuffer(file.read(count * np.dtype(kind).itemsize), kind)
        return torch.tensor(integers / unit).float()

    network.table.assign(numbers(network.table.own.numel(), 1, "i1").view(-1, CHANNELS))
    network.nearness.copy_(numbers(network.nearness.numel(), COARSE, "<i2").view(2, -1))
    for layer, half in layers(network):
        outputs, inputs = layer.weights.shared.shape
        matrices, biases = [], []
        for _ in range(HEADS):
            pairs = numbers(outputs * inputs, FINE, "<i2").view(-1, outputs, 2)
            matrices.append(pairs.transpose(0, 1).flatten(1))
            biases.append(numbers(outputs, FINE * FINE, "<i4") - half)
        layer.weights.assign(torch.stack(matrices))
        layer.biases.assign(torch.stack(biases))


@torch.no_grad()
def check(weights: bytes, network: Network, games: Games) -> None:
    """Holds the engine's own arithmetic on `weights` to the network that they came from."""
    value, policy = losses(network, games.batch(500, 0, weights=weights))
    print(f"quantisation: value loss {value:.5f}, policy {policy:.5f}")
    if not (value < TOLERANCE and policy < TOLERANCE):
        raise RuntimeError("the engine and the trainer disagree about the network")
