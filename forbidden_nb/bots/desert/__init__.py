"""The bots of Forbidden Desert. All three run the same search, with more or less effort."""

from collections.abc import Collection
from functools import partial
from random import Random

from forbidden_nb.bots.desert.knowledge import face_up
from forbidden_nb.bots.desert.player import Effort
from forbidden_nb.bots.desert.player import decide
from forbidden_nb.bots.desert.weights import CASUAL, EXPERT
from forbidden_nb.core.actions import Action
from forbidden_nb.desert.pieces import PARTS
from forbidden_nb.desert.state import DesertState

__all__ = ["TUNABLE", "casual", "expert", "reasons", "seer"]

QUICK, THOROUGH = Effort(2, 2, 2), Effort(5, 10, 12)


def casual(state: DesertState, rng: Random, seats: Collection[str] | None = None) -> list[Action]:
    """Takes the action that looks best, and then the next."""
    return decide(state, CASUAL, QUICK, seats)


def expert(state: DesertState, rng: Random, seats: Collection[str] | None = None) -> list[Action]:
    """Compares many plans for the whole turn."""
    return decide(state, EXPERT, THOROUGH, seats)


def seer(state: DesertState, rng: Random, seats: Collection[str] | None = None) -> list[Action]:
    """The expert, who has seen every tile and the order of the decks."""
    return decide(face_up(state), EXPERT, THOROUGH, seats)


def reasons(state: DesertState, plan: list[Action]) -> list[str]:
    """Why a plan is good."""
    return []


def progress(state: DesertState) -> float:
    """A finished game's grade for tuning: a win is 1, and a loss earns a little for its finds."""
    if state.outcome and state.outcome.won:
        return 1.0
    return 0.4 * len(state.collected) / len(PARTS) + 0.2 * len(state.excavated) / len(state.tiles)


TUNABLE = {
    "casual": (CASUAL, partial(decide, effort=QUICK), progress),
    "expert": (EXPERT, partial(decide, effort=THOROUGH), progress),
}
