"""One decision of a Desert bot, from the first look at the table to the plan."""

from collections.abc import Collection
from operator import itemgetter
from typing import NamedTuple

from forbidden_nb.bots.desert import errands, free_plays, routes
from forbidden_nb.bots.desert.forecasts import after_forecast, wants_forecast
from forbidden_nb.bots.desert.outlook import Outlook, Plan
from forbidden_nb.bots.desert.weights import Weights
from forbidden_nb.core.actions import Action, action
from forbidden_nb.desert.state import DesertState

DRAW, END, FORECAST = action("draw"), action("end"), action("forecast")


class Effort(NamedTuple):
    """How hard a bot thinks."""

    errands: int  # the jobs and short cuts tried after each plan
    plans: int  # the plans that go on to another errand
    endings: int  # the best guesses that are played out and scored


def decide(
    state: DesertState, weights: Weights, effort: Effort, seats: Collection[str] | None = None
) -> list[Action]:
    """What to play next. Only the pawns in `seats` part with their water and equipment."""
    seats = state.pawns if seats is None else [role for role in state.pawns if role in seats]
    if state.phase == "storm":
        return [free_plays.first_aid(state, seats) or DRAW]
    if state.phase == "forecast":
        return [after_forecast(state)]
    if play := free_plays.hand_over(state, seats):
        return [play]
    outlook = Outlook(state, weights, seats)
    if play := free_plays.terrascope(outlook):
        return [play]
    best = best_plan(outlook, effort)
    if best.state.outcome:
        return list(best.actions)
    return [FORECAST] if wants_forecast(outlook, best.state) else [*best.actions, END]


def best_plan(outlook: Outlook, effort: Effort) -> Plan:
    """String errands together, guess where each plan should end, and play out the best guesses."""
    start = free_plays.with_shares(outlook, Plan((), outlook.start, 0.0))
    if not start.state.actions_left:
        return free_plays.with_equipment(outlook, start, effort.errands)
    plans, rests, seen = [start], [], set()
    while plans:
        longer = []
        for plan in plans:
            state = plan.state
            walks = routes.walks(state) if state.actions_left else {}
            rests += errands.rests(outlook, plan, walks)
            if state.actions_left and not state.outcome:
                longer += errands.errands(outlook, plan, walks, effort.errands)
                if plan is start or effort.plans > 3 or plan.actions[-1].verb == "navigate":
                    longer += errands.visits(outlook, plan, walks)
                    longer += errands.short_cuts(outlook, plan, (effort.errands + 1) // 2)
        fresh = {}
        for plan in longer:
            state = plan.state
            key = state.actions_left, round(plan.gained, 6), *state.pawns.values(), *state.water.values()
            if key not in seen:
                seen.add(key)
                fresh[key] = plan
        plans = list(fresh.values())
        if len(plans) > effort.plans:
            plans.sort(key=lambda plan: -outlook.promise(plan))
            del plans[effort.plans :]
    rests.sort(key=itemgetter(0), reverse=True)
    endings = [errands.finish(outlook, rest) for rest in rests[: effort.endings]]
    if len(endings) > 1:
        endings.sort(key=lambda plan: -outlook.score(plan))
    if not outlook.held:
        return endings[0]
    endings = [free_plays.with_equipment(outlook, plan, effort.errands) for plan in endings[: 1 + effort.endings // 2]]
    return max(endings, key=outlook.score) if len(endings) > 1 else endings[0]
