"""Random numbers in a match: repeatable, and never the same as the opponent's."""

import random


def mix_in(match_seed: int) -> None:
    """Seed `random`, and mix `match_seed` into every seed that the student's code sets later."""
    plain_seed = random.Random.seed
    surprises = random.Random(f"{match_seed} unseeded")

    def seed(self: random.Random, a: int | str | None = None, version: int = 2) -> None:
        plain_seed(self, surprises.getrandbits(128) if a is None else a, version)
        plain_seed(self, f"{match_seed} {self.getrandbits(128)}")

    random.Random.seed = seed  # type: ignore[method-assign,assignment]
    random.seed = random._inst.seed
    random.seed()
