"""Estimates with their 95% intervals."""

import math
from collections.abc import Sequence
from typing import NamedTuple

Z = 1.959964  # 95% of a normal distribution lies within so many standard deviations

Interval = tuple[float, float]


class Estimate(NamedTuple):
    """A measured value, and the range in which the true one probably lies."""

    value: float
    low: float
    high: float

    @property
    def interval(self) -> Interval:
        return self.low, self.high

    @property
    def verdict(self) -> str:
        """What a difference shows: "higher", "lower", or "unclear" when it could be zero."""
        return "higher" if self.low > 0 else "lower" if self.high < 0 else "unclear"


def wilson(wins: int, games: int) -> Interval:
    """Wilson's interval for a rate. It stays honest with few games, and near 0 and 1."""
    middle = (wins + Z**2 / 2) / (games + Z**2)
    half = Z * math.sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return (middle - half if wins else 0.0), (middle + half if wins < games else 1.0)


def share(count: int, games: int) -> Estimate:
    """The rate of something that happened in so many of the games."""
    return Estimate(count / games, *wilson(count, games))


def rate(happened: Sequence[bool]) -> Estimate:
    """How often something happened."""
    return share(sum(happened), len(happened))


def rate_change(before: Sequence[bool], after: Sequence[bool]) -> Estimate:
    """The difference of two rates on the same seeds, with Agresti and Min's interval.

    Only the seeds on which the two differ carry any news, which is why pairing helps.
    """
    pairs = list(zip(before, after, strict=True))
    gained, lost = pairs.count((False, True)), pairs.count((True, False))
    value, games = (gained - lost) / len(pairs), len(pairs) + 2
    middle = (gained - lost) / games
    half = Z * math.sqrt(gained + lost + 1 - games * middle**2) / games
    return Estimate(value, max(-1, min(value, middle - half)), min(1, max(value, middle + half)))


def mean(values: Sequence[float]) -> Estimate:
    """An average, with Student's interval. One value alone has no bounds."""
    count = len(values)
    average = math.fsum(values) / count
    if count == 1:
        return Estimate(average, -math.inf, math.inf)
    variance = math.fsum((value - average) ** 2 for value in values) / (count - 1)
    half = _student(count - 1) * math.sqrt(variance / count)
    return Estimate(average, average - half, average + half)


def mean_change(before: Sequence[float], after: Sequence[float]) -> Estimate:
    """The difference of two averages on the same seeds."""
    return mean([new - old for old, new in zip(before, after, strict=True)])


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t: a table, then a series that is right to 0.01."""
    if freedom <= 5:
        return (12.706, 4.303, 3.182, 2.776, 2.571)[freedom - 1]
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
