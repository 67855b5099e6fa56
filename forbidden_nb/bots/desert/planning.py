"""The search for a turn: try each promising action, keep the best few plans, and go on."""

from collections.abc import Collection
from operator import itemgetter
from typing import NamedTuple

from forbidden_nb.bots.desert import choices
from forbidden_nb.bots.desert.outlook import Outlook
from forbidden_nb.bots.search import DIGITS
from forbidden_nb.core.actions import Action
from forbidden_nb.desert.state import DesertState
from forbidden_nb.desert.turn import ENGINE

BY_SCORE = itemgetter(0)


class Effort(NamedTuple):
    """How hard a bot thinks."""

    plans: int  # the plans kept after each action
    trips: int  # the moves, flights and navigations tried from each


class Plan(NamedTuple):
    """Some actions, and where they lead."""

    score: float
    gained: float  # the part of the score that the actions have achieved for good
    actions: tuple[Action, ...]
    state: DesertState


class Search:
    """Plans are compared only with others that have spent as many actions."""

    def __init__(self, outlook: Outlook, effort: Effort, seats: Collection[str]) -> None:
        self.outlook, self.effort, self.seats = outlook, effort, seats
        self.seen: set[object] = set()

    def finished_plans(self) -> list[Plan]:
        """Plans for the rest of the player's actions, best first."""
        beam, finished = [self._scored(0.0, (), self.outlook.start, True)], []
        while beam:
            beam = self._with_equipment(beam)
            best = beam[0]
            if best.state.outcome:
                return [best]
            if not best.state.actions_left:
                finished += beam
                break
            score = round(best.gained + self.outlook.standing(best.state, 0), DIGITS)
            finished.append(best._replace(score=score))
            longer = []
            for plan in beam:
                actions = choices.paid_actions(self.outlook, plan.state, self.effort.trips)
                longer += self._longer(plan, actions)
            beam = self._best(longer)
        return sorted(finished, key=BY_SCORE, reverse=True)

    def _best(self, plans: list[Plan]) -> list[Plan]:
        return sorted(plans, key=BY_SCORE, reverse=True)[: self.effort.plans]

    def _with_equipment(self, beam: list[Plan]) -> list[Plan]:
        """The best plans, once each has had the chance to play equipment, which is free."""
        fresh = beam[: self.effort.trips]
        while fresh:
            longer = []
            for plan in fresh:
                plays = choices.equipment_plays(self.outlook, plan.state, self.seats, self.effort.trips)
                longer += [p for p in self._longer(plan, plays) if p.score > plan.score - 1]
            if not longer:
                break
            beam = self._best(beam + longer)
            fresh = [plan for plan in self._best(longer)[:2] if plan.score >= beam[-1].score]
        return beam

    def _longer(self, plan: Plan, actions: list[Action]) -> list[Plan]:
        """The plan with each of these actions added, but for positions that were met before."""
        found, before = [], plan.state
        for action in actions:
            state = before.copy()
            ENGINE.step(state, action)
            gained = plan.gained + self.outlook.gain(before, action, state)
            key = state.actions_left, round(gained, DIGITS), *state.pawns.values(), *state.water.values(), *state.sand.values()
            if key not in self.seen:
                self.seen.add(key)
                may_share = state.pawns is not before.pawns or state.water is not before.water
                found.append(self._scored(gained, (*plan.actions, action), state, may_share))
        return found

    def _scored(
        self, gained: float, actions: tuple[Action, ...], state: DesertState, may_share: bool
    ) -> Plan:
        """A plan with its score, after any sharing of water that helps."""
        while may_share and not state.outcome:
            if not (share := choices.best_share(self.outlook, state, self.seats)):
                break
            state, actions = state.copy(), (*actions, share)
            ENGINE.step(state, share)
        score = gained + self.outlook.standing(state, state.actions_left)
        return Plan(round(score, DIGITS), gained, actions, state)
