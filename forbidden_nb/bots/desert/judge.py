"""A second opinion on a finished plan, learned from the outcomes of games.

It is a small neural network over the numbers in `features.py`. `tools/train_desert_judge.py`
writes its weights to `judge.json`.
"""

import json
from functools import cache
from importlib.resources import files
from operator import mul
from typing import Any

from forbidden_nb.bots.desert.features import features
from forbidden_nb.bots.desert.outlook import Outlook
from forbidden_nb.desert.state import DesertState


@cache
def _network() -> dict[str, Any]:
    text = files(__package__).joinpath("judge.json").read_text(encoding="utf-8")
    network: dict[str, Any] = json.loads(text)
    inputs = network["inputs"].values()
    network["ranges"] = [(name, f["low"], f["high"]) for name, f in network["inputs"].items()]
    network["rows"] = list(zip(*[feature["weights"] for feature in inputs], strict=True))
    return network


def chances(outlook: Outlook, state: DesertState) -> float:
    """The log-odds of winning, if the player's actions end in this state."""
    network, seen = _network(), features(outlook, state)
    # A variant can go beyond anything that the judge has met. It then sees the nearest that it has.
    values = [min(max(seen[name], low), high) for name, low, high in network["ranges"]]
    total = 0.0
    for row, bias, weight in zip(network["rows"], network["biases"], network["output"], strict=True):
        signal = bias + sum(map(mul, row, values))
        total += weight * (signal + (signal * signal + 1) ** 0.5) / 2  # a smooth ramp
    return total + float(network["offset"])
