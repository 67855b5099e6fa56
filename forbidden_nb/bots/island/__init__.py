"""The bots of Forbidden Island."""

from forbidden_nb.bots.island import rules_of_thumb
from forbidden_nb.bots.island.rules_of_thumb import casual
from forbidden_nb.core.actions import Action
from forbidden_nb.island.pieces import TREASURES
from forbidden_nb.island.state import IslandState

__all__ = ["TUNABLE", "casual", "expert", "reasons", "seer"]

expert = seer = casual


def reasons(state: IslandState, plan: list[Action]) -> list[str]:
    """Why a plan is good."""
    return []


def progress(state: IslandState) -> float:
    """A finished game's grade for tuning: a win is 1, and a loss earns a little per treasure."""
    if state.outcome and state.outcome.won:
        return 1.0
    return 0.4 * len(state.captured) / len(TREASURES)


TUNABLE = {"casual": (rules_of_thumb.HABITS, rules_of_thumb.choose, progress)}
