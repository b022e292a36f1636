"""A small neural network that says which moves look good, and who is likely to win.

inputs  numbers that describe a position, as the player to move sees it
priors  a share for each move, adding up to 1
value   from -1, a sure loss for the player to move, to 1, a sure win
"""

from collections.abc import Sequence
from io import BytesIO
from itertools import pairwise
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from desktop_app.core.translation import tr

Numbers = NDArray[np.float32]
FORMAT = 1


def shares(scores: Numbers) -> Numbers:
    """Softmax along each row."""
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    result: Numbers = raised / raised.sum(axis=-1, keepdims=True)
    return result


class Network:
    """Fully connected layers. The last has a score for each move, and then the value."""

    def __init__(self, weights: list[Numbers], biases: list[Numbers]) -> None:
        self.weights, self.biases = weights, biases
        self.inputs, self.moves = len(weights[0]), len(biases[-1]) - 1

    @classmethod
    def untrained(
        cls, inputs: int, hidden: Sequence[int], moves: int, rng: np.random.Generator
    ) -> "Network":
        shapes = list(pairwise([inputs, *hidden, moves + 1]))
        weights = [rng.normal(0, (2 / shape[0]) ** 0.5, shape) for shape in shapes]
        weights[-1] *= 0.1  # It starts with almost no opinions.
        biases = [np.zeros(width, np.float32) for _, width in shapes]
        return cls([each.astype(np.float32) for each in weights], biases)

    def layers(self, inputs: Numbers) -> list[Numbers]:
        """What every layer holds, from the inputs to the outputs."""
        held = [inputs]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            layer = held[-1] @ weights
            layer += biases
            held.append(layer if weights is self.weights[-1] else np.maximum(layer, 0, out=layer))
        return held

    def __call__(self, inputs: Numbers) -> tuple[Numbers, Numbers]:
        """The moves' scores and the value, for one position or for each row."""
        last = self.layers(inputs)[-1]
        return last[..., :-1], np.tanh(last[..., -1])

    def gradients(
        self, inputs: Numbers, priors: Numbers, values: Numbers
    ) -> tuple[float, list[Numbers]]:
        """The loss on these examples, and its slope for the weights and then the biases.

        The loss is the priors' Kullback-Leibler divergence plus the value's squared error.
        """
        *held, last = self.layers(inputs)
        guessed, judged = shares(last[:, :-1]), np.tanh(last[:, -1])
        miss = judged - values
        loss = (priors * np.log((priors + 1e-9) / (guessed + 1e-9))).sum() + miss @ miss
        blame = np.column_stack([guessed - priors, 2 * miss * (1 - judged**2)]) / len(inputs)
        for_weights, for_biases = [], []
        for depth in reversed(range(len(held))):
            for_weights.append(held[depth].T @ blame)
            for_biases.append(blame.sum(axis=0))
            if depth:
                blame = (blame @ self.weights[depth].T) * (held[depth] > 0)
        return float(loss) / len(inputs), for_weights[::-1] + for_biases[::-1]

    def to_bytes(self) -> bytes:
        """An .npz file of plain numbers."""
        file = BytesIO()
        np.savez(file, *self.weights, *self.biases, format=FORMAT)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Network":
        """Raises ValueError, saying why, for anything that `to_bytes` did not make."""
        damaged = ValueError(tr("These are not a network's weights, or they are damaged."))
        try:
            with np.lib.npyio.NpzFile(BytesIO(data), allow_pickle=False) as file:
                version = int(file["format"])
                count = len(file) - 1 if version == FORMAT else 0
                arrays = [file[f"arr_{index}"].astype(np.float32) for index in range(count)]
        except (BadZipFile, EOFError, KeyError, OSError, TypeError, ValueError) as error:
            raise damaged from error
        if version != FORMAT:
            raise ValueError(tr("These weights are from another version of Outwit."))
        weights, biases = arrays[: count // 2], arrays[count // 2 :]
        if not weights or not all(each.ndim and np.isfinite(each).all() for each in arrays):
            raise damaged
        widths = [len(weights[0]), *map(len, biases)]
        expected = [*pairwise(widths), *((width,) for width in widths[1:])]
        if [each.shape for each in arrays] != expected:
            raise damaged
        return cls(weights, biases)


class Adam:
    """Teaches a network by Kingma and Ba's method (2015)."""

    def __init__(self, network: Network) -> None:
        self._network, self._steps = network, 0
        self._parts = [
            (part, np.zeros_like(part), np.zeros_like(part))
            for part in (*network.weights, *network.biases)
        ]

    def step(self, inputs: Numbers, priors: Numbers, values: Numbers, rate: float) -> float:
        """Nudge the network towards these examples. Returns its loss on them beforehand."""
        loss, slopes = self._network.gradients(inputs, priors, values)
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for (part, mean, square), slope in zip(self._parts, slopes, strict=True):
            slope += 1e-12  # Averages that fade to nearly nothing are very slow to multiply.
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-7)
        return loss
