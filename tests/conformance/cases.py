"""Runs rule cases written in TOML.

A case starts from `position`, plays `play`, and then checks whichever of these it has:

  only     every legal action
  offers   prefix -> the endings of every legal action that starts with it
  legal    actions that must be legal
  illegal  actions that must be refused, leaving the game unchanged
  refused  action -> words that its refusal must contain
  expect   keys of position(); lists in any order, tables only in the entries named
  top      deck -> the cards on top of it, in any order
  decider  whose decision it is
  says     the sentences that the last action's events read as
  outcome  the reason the game ended; without it, the game must go on
"""

import tomllib
from pathlib import Path

import pytest

import forbidden_nb as fnb

TESTS = Path(__file__).resolve().parents[1]
KEYS = {
    *("name", "position", "play", "only", "offers", "legal", "illegal", "refused"),
    *("expect", "top", "decider", "says", "outcome"),
}


def cases_of(game):
    """Every case in the TOML files of one game's test folder."""
    found = []
    for path in sorted((TESTS / game).glob("*.toml")):
        for case in tomllib.loads(path.read_text(encoding="utf-8"))["case"]:
            found.append(case | {"position": {"game": game, **case["position"]}})
    return found


def check(case):
    assert set(case) <= KEYS
    game, events = fnb.from_position(case["position"]), []
    for action in case.get("play", []):
        events = game.play(action)
    legal, position = sorted(game.legal_actions()), game.position()

    assert (game.outcome and game.outcome.reason) == case.get("outcome"), game.outcome
    if "only" in case:
        assert legal == sorted(case["only"]), legal
    for prefix, endings in case.get("offers", {}).items():
        found = [a.removeprefix(f"{prefix} ") for a in legal if a.startswith(f"{prefix} ")]
        assert found == sorted(endings), (prefix, found)
    assert set(case.get("legal", [])) <= set(legal), legal
    refusals = dict.fromkeys(case.get("illegal", []), "") | case.get("refused", {})
    for action, words in refusals.items():
        assert action not in legal
        with pytest.raises(fnb.IllegalAction) as refusal:
            game.play(action)
        assert words in str(refusal.value), (action, refusal.value)
        assert game.position() == position
    for key, wanted in case.get("expect", {}).items():
        assert agrees(wanted, position[key]), f"{key} is {position[key]}"
    for deck, cards in case.get("top", {}).items():
        assert sorted(position[deck][: len(cards)]) == sorted(cards), position[deck]
    if "decider" in case:
        assert game.decider == case["decider"], game.decider
    if "says" in case:
        assert [str(event) for event in events] == case["says"], events


def agrees(wanted, found):
    if isinstance(wanted, dict):
        if not wanted:
            return not found
        return all(agrees(value, found.get(key, 0)) for key, value in wanted.items())
    if isinstance(wanted, list):
        return sorted(wanted) == sorted(found or [])
    return wanted == found
