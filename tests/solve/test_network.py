from io import BytesIO

import numpy as np
import pytest

from desktop_app.solve.network import Adam, Network, shares
from tests.paths import SAMPLES

SAMPLE = SAMPLES / "network-1.npz"


def small():
    return Network.untrained(5, (16, 8), 3, np.random.default_rng(1))


def examples():
    inputs = np.random.default_rng(2).normal(size=(20, 5)).astype(np.float32)
    return inputs, shares(2 * inputs[:, :3]), np.tanh(inputs[:, 3] - inputs[:, 4])


def npz(*arrays, **named):
    file = BytesIO()
    np.savez(file, *arrays, **named)
    return file.getvalue()


def test_every_slope_matches_a_small_nudge():
    rough = small()
    network = Network(*([x.astype(float) for x in xs] for xs in (rough.weights, rough.biases)))
    data = examples()
    loss, slopes = network.gradients(*data)
    for part, slope in zip(network.weights + network.biases, slopes, strict=True):
        for at in np.ndindex(part.shape):
            part[at] += 1e-7
            assert (network.gradients(*data)[0] - loss) / 1e-7 == pytest.approx(slope[at], abs=1e-4)
            part[at] -= 1e-7


def test_it_learns_its_examples():
    teacher = Adam(small())
    losses = [teacher.step(*examples(), 0.01) for _ in range(300)]
    assert losses[-1] < losses[0] / 50


def test_saved_weights_answer_exactly_alike():
    inputs = examples()[0]
    again = Network.from_bytes(small().to_bytes())
    assert np.array_equal(again.layers(inputs)[-1], small().layers(inputs)[-1])


def test_the_first_format_still_loads():
    scores, value = Network.from_bytes(SAMPLE.read_bytes())(np.array([1, 2], np.float32))
    assert (scores.tolist(), value) == ([1, 3], pytest.approx(np.tanh(0.5)))


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"hello",
        small().to_bytes()[:-40],
        npz(format=1),
        npz(np.ones((2, 3)), np.ones(3)),
        npz(np.ones((2, 3)), np.ones(4), format=1),
        npz(np.ones((2, 3)), np.full(3, np.nan), format=1),
        npz(np.ones((2, 3)), np.array([1, 2, 3], object), format=1),
    ],
    ids=["empty", "text", "cut", "no layers", "no format", "misfit", "nan", "pickled"],
)
def test_damaged_weights_are_refused(data):
    with pytest.raises(ValueError, match="damaged"):
        Network.from_bytes(data)


def test_a_later_format_is_named_as_the_cause():
    with pytest.raises(ValueError, match="another version"):
        Network.from_bytes(npz(format=2))
