"""Seeded random choices, in the forms that making up music needs."""

import math
import random
from typing import TypeVar

import numpy as np

T = TypeVar("T")


class Dice(random.Random):
    """A random.Random with a NumPy generator beside it."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.rng = np.random.default_rng(seed)

    def chance(self, probability: float) -> bool:
        """Return True that often."""
        return self.random() < probability

    def pick(self, *options: T) -> T:
        """Return one of the arguments."""
        return self.choice(options)

    def ratio(self, low: float, high: float) -> float:
        """Return a number spread evenly on a logarithmic scale."""
        return math.exp(self.uniform(math.log(low), math.log(high)))
