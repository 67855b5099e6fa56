"""Shuffles that are the same on every machine and in every version of Python."""

import random
from collections.abc import Iterable
from hashlib import blake2b

from forbidden_nb.core.words import whole_number

HIGHEST_SEED = 2**32 - 1


def read_seed(seed: object) -> int:
    """A checked seed, or a new one if there is none."""
    if seed is None:
        return random.SystemRandom().randint(0, HIGHEST_SEED)
    return whole_number(seed, "seed", 0, HIGHEST_SEED)


def shuffled(cards: Iterable[str], seed: int, stream: str, count: int = 0) -> tuple[str, ...]:
    """The cards in the order of this stream's shuffle number `count`.

    Each card gets a sort key of its own. Adding a card then leaves the others in their
    order, so two variants played from one seed stay as alike as their rules allow.
    """
    copies: dict[str, int] = {}
    keyed = []
    for card in cards:
        copies[card] = copy = copies.get(card, 0) + 1
        key = blake2b(f"{seed} {stream} {count} {card} {copy}".encode(), digest_size=8).digest()
        keyed.append((key, card))
    return tuple([card for _key, card in sorted(keyed)])


def mixed(cards: Iterable[str], rng: random.Random) -> list[str]:
    """The cards in a fresh order, which says nothing about the order they came in."""
    return sorted(sorted(cards), key=lambda _card: rng.random())


def fresh_seed(rng: random.Random) -> int:
    """A seed drawn with `random()`, the one method whose results Python promises to keep."""
    return int(rng.random() * (HIGHEST_SEED + 1))
