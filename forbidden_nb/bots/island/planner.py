"""The expert and the seer: search the turn, then see what the best plans leave the next player."""

from collections.abc import Collection, Hashable
from itertools import islice
from random import Random

from forbidden_nb.bots.island.choices import Choices, holder
from forbidden_nb.bots.island.judge import WIN, Judge, can_leave
from forbidden_nb.bots.island.outlook import Foresight, Outlook
from forbidden_nb.bots.island.routes import best_placement
from forbidden_nb.bots.island.tiles import Tiles
from forbidden_nb.bots.island.weights import WEIGHTS, Weights
from forbidden_nb.bots.search import DIGITS, Plan, best_plans
from forbidden_nb.core.actions import Action, action
from forbidden_nb.island.state import IslandState
from forbidden_nb.island.turn import ENGINE

WIDTH = 6  # the plans that go on after each action
FINALISTS = 3  # the plans that are followed into the next player's turn
NEXT_WIDTH = 3
CLOSE = 15  # a plan further than this behind the best is no finalist

Seats = Collection[str] | None


def expert(state: IslandState, _rng: Random, seats: Seats = None) -> list[Action]:
    """The expert's next actions. With `seats`, it plays only those roles' cards."""
    return plan(state, WEIGHTS, seats)


def seer(state: IslandState, _rng: Random, seats: Seats = None) -> list[Action]:
    """The same, with both decks face up."""
    return plan(state, WEIGHTS, seats, Foresight)


def plan(
    state: IslandState, weights: Weights, seats: Seats = None, sight: type[Outlook] = Outlook
) -> list[Action]:
    """The actions up to the next card, or up to a decision that belongs to another seat."""
    seats = state.pawns if seats is None else seats
    if escape := _escape(state, seats):
        return escape
    if state.phase == "place":
        return [best_placement(state)]
    if state.phase != "actions" and _is_settled(state):
        return [_sandbags(state, weights, seats, sight) or action("draw")]
    judge = Judge(state, weights, sight(state))
    choices = Choices(judge, seats)
    plans = _search(state, choices, WIDTH)
    if not plans:  # only another seat's Helicopter Lift can save the pawn
        return ENGINE.legal_actions(state)[:1]
    if state.phase != "actions":
        return _own_part(plans[0].actions, seats)
    best = _best_for_next_player(plans, choices)
    ending = [] if best.state.outcome else _escape(best.state, seats) or [action("end")]
    return _own_part((*best.actions, *ending), seats)


def _search(state: IslandState, choices: Choices, width: int) -> list[Plan[IslandState]]:
    """The plans that leave nobody swimming or over the hand limit, best first."""
    judge = choices.judge
    plans = best_plans(ENGINE, state, choices, judge.score, _position, width, judge.promise)
    finished = (plan for plan in plans if plan.state.outcome or _is_settled(plan.state))
    return list(islice(finished, FINALISTS))


def _best_for_next_player(plans: list[Plan[IslandState]], choices: Choices) -> Plan[IslandState]:
    """Settle a close contest by the next player's best turn, as if no card came in between."""
    finalists = [plan for plan in plans if plan.score >= plans[0].score - CLOSE]
    if len(finalists) == 1 or abs(plans[0].score) == WIN:
        return plans[0]

    def both_turns(plan: Plan[IslandState]) -> float:
        state = plan.state.copy()
        state.flown = False
        state.begin_next_turn()
        replies = _search(state, choices, NEXT_WIDTH)
        return round(plan.score + choices.judge.weights.next_turn * replies[0].score, DIGITS)

    return max(finalists, key=both_turns)


def _position(state: IslandState) -> Hashable:
    return (state.flooded, *state.pawns.values(), *state.hands.values())


def _is_settled(state: IslandState) -> bool:
    return not (state.swimmers() or state.over_limit())


def _own_part(actions: tuple[Action, ...], seats: Collection[str]) -> list[Action]:
    """A plan, cut short where another seat must choose a discard or a swim."""
    for count, step in enumerate(actions):
        if count and step.verb in ("discard", "swim") and step.args[0] not in seats:
            return list(actions[:count])
    return list(actions)


def _escape(state: IslandState, seats: Collection[str]) -> list[Action]:
    escapes = ENGINE.options(state, "escape") if can_leave(state) else []
    return [escape for escape in escapes if escape.args[0] in seats][:1]


def _sandbags(
    state: IslandState, weights: Weights, seats: Collection[str], sight: type[Outlook]
) -> Action | None:
    """Sandbags wait until the last moment: the next flood card could sink a precious tile."""
    owner = holder(state, "sandbags", seats)
    if not owner or state.phase != "flood" or not state.rules.tiles_sink:
        return None
    outlook = sight(state)
    exposed = [cell for cell in outlook.next_floods() if cell in state.flooded]
    if not exposed:
        return None
    tiles = Tiles(state, weights, outlook)
    saved = {
        c: round(tiles.worth[c] * (tiles.now[c] + weights.sandbags_later), DIGITS) for c in exposed
    }
    cell = max(saved, key=saved.__getitem__)
    price = weights.sandbags_price + weights.sandbags_price_per_treasure * len(tiles.sites)
    return action(f"sandbags {owner} {cell}") if saved[cell] > price else None
