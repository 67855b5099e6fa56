"""Shuffles, and what the team knows about a deck."""

import random
from collections import Counter

from forbidden_nb.core.deck import Deck
from forbidden_nb.core.luck import shuffled


def test_every_order_is_as_likely_as_any_other():
    orders = Counter("".join(shuffled("abcd", seed, "deck")) for seed in range(4800))
    chi_squared = sum((count - 200) ** 2 / 200 for count in orders.values())
    assert len(orders) == 24 and chi_squared < 50  # passed 999 times in 1000 by a fair shuffle


def test_adding_a_card_keeps_the_order_of_the_others():
    for seed in range(20):
        more = shuffled("aabbbcdx", seed, "deck")
        assert shuffled("dcbbbaa", seed, "deck") == tuple(card for card in more if card != "x")


def test_streams_and_later_shuffles_differ():
    cards = "abcdefghij"
    assert len({shuffled(cards, 1, stream, count) for stream in "xy" for count in (0, 1)}) == 4


def test_the_team_follows_seen_buried_and_drawn_cards():
    deck = Deck("deck", tuple("abcde"), layers=(5,))
    assert deck.next_cards() == tuple("abcde")
    deck = deck.top_seen(2).bury(0)
    assert list(deck.by_layer()) == [("b",), ("c", "d", "e"), ("a",)]
    _card, deck = deck.draw("d")
    redeals = {"".join(deck.redealt(random.Random(seed)).cards) for seed in range(20)}
    assert redeals == {"bcea", "beca"}
