"""A bot's view of one turn: what each action gains, and how well placed the team is after it."""

from collections.abc import Collection
from math import ceil
from typing import NamedTuple

from forbidden_nb.bots.desert.compass import Compass
from forbidden_nb.bots.desert.jobs import Jobs
from forbidden_nb.bots.desert.knowledge import BLANK_WATER, imagined
from forbidden_nb.bots.desert.water import Thirst
from forbidden_nb.bots.desert.weights import Weights
from forbidden_nb.bots.search import DIGITS
from forbidden_nb.core.actions import Action
from forbidden_nb.desert.state import DesertState
from forbidden_nb.desert.turn import ENGINE

WON = 1000.0


class Plan(NamedTuple):
    """Some actions, the state that they lead to, and what they have achieved for good."""

    actions: tuple[Action, ...]
    state: DesertState
    gained: float


class Outlook:
    """Worked out once for a position, and then used to score every plan that starts there."""

    def __init__(self, state: DesertState, weights: Weights, seats: Collection[str]) -> None:
        self.start, hidden = imagined(state)
        self.weights, self.seats = weights, seats
        self.jobs = Jobs(self.start, hidden, weights)
        self.thirst = Thirst(self.start, self.jobs)
        self.compass = Compass(self.jobs, self.thirst)
        self.sand_is_short = state.sand_left < 5 * state.cards_per_turn
        self.calm = weights.calm / state.cards_per_turn
        self.held = {card for role in seats for card in state.hands[role]}

    def then(self, plan: Plan, action: Action) -> Plan:
        """A plan with one more legal action, which the engine plays."""
        state = plan.state.copy()
        ENGINE.step(state, action)
        gained = plan.gained + self._gain(plan.state, action, state)
        return Plan((*plan.actions, action), state, gained)

    def _gain(self, before: DesertState, action: Action, after: DesertState) -> float:
        """What an action achieves, less the worth of any equipment that it uses up."""
        verb, jobs, gain = action.verb, self.jobs, 0.0
        if verb in ("dig", "blast"):
            cell = action.cells[0]
            gain = jobs.sand_removed(cell, before.sand[cell], after.sand.get(cell, 0))
        elif verb == "excavate":
            cell = before.pawns[before.turn]
            gain = jobs.tiles.get(cell, 0.0)
            if cell in jobs.wells:
                # A known well has filled the canteens already, and `score` counts that.
                drinkers = before.pawns_on(cell) if before.tiles[cell] == BLANK_WATER else []
                gain += self.compass.well(before, cell, drinkers)
        elif verb == "take":
            gain = self.weights.part
        elif verb == "calm":
            gain = self.calm
        card = ENGINE.verbs[verb].card
        return gain - self.price(card) if card else gain

    def price(self, card: str) -> float:
        """The worth of keeping a piece of equipment for later."""
        worth: float = getattr(self.weights, card)
        return worth * self.jobs.keep

    def score(self, plan: Plan) -> float:
        """How good it would be to end the player's actions after this plan."""
        state, start = plan.state, self.start
        if state.outcome:
            return WON
        score, wait = plan.gained, WON
        if self.compass.is_boarding(state):
            wait = self._cards_until_aboard(state)
            score += self.weights.late * (3 * max(self.thirst.draws.values()) - wait)
        for role, cell in state.pawns.items():
            score += self.canteen(state, role, cell, wait)
            if role == state.turn:
                score += self.nearness(state, role, cell)
            elif cell != start.pawns[role]:
                was = start.pawns[role]
                score += self.nearness(state, role, cell) - self.nearness(state, role, was)
        if self.sand_is_short:
            score -= self.jobs.burial(state.sand_left, state.cards_per_turn - state.calmed)
        return round(score, DIGITS)

    def promise(self, plan: Plan) -> float:
        """A plan's score so far, and a guess at what its remaining actions will add."""
        state = plan.state
        score = self.score(plan) + self.weights.action * state.actions_left
        if state.actions_left and state.terrain.tunnels:  # there may still be time to shelter
            here = state.pawns[state.turn]
            safe = self.thirst.sheltered(state.water[state.turn])
            score += (safe - self.canteen(state, state.turn, here)) / 2
        return round(score, DIGITS)

    def nearness(self, state: DesertState, role: str, cell: str) -> float:
        """How well a cell lies for a pawn's next job."""
        weights = self.weights
        slope = weights.gather if self.compass.is_boarding(state) else weights.step
        worth = -slope * self.compass.distance(state, role, cell)
        if cell in state.sand:
            worth -= weights.sandy_bed
        return worth if role == state.turn else worth * weights.others

    def canteen(self, state: DesertState, role: str, cell: str, wait: float = WON) -> float:
        """The worth of a pawn's water, if it stays on this cell until its next turn."""
        water = state.water[role]
        if "water_reserve" in self.held and "water_reserve" in state.hands[role]:
            water += state.rules.reserve_water  # it can be drunk between any two storm cards
        if cell in state.terrain.tunnels or role in state.shielded:
            return self.thirst.sheltered(water)
        draws = int(min(wait, self.thirst.draws[role] - state.calmed))
        for holder in state.shielded:
            if state.pawns[holder] == cell:
                draws = min(draws, self.thirst.draws[role] - self.thirst.draws[holder])
        return self.thirst.exposed(water, draws)

    def place(self, state: DesertState, role: str, cell: str) -> float:
        """How good a cell is for a pawn: near its next job, and out of the sun."""
        return self.nearness(state, role, cell) + self.canteen(state, role, cell)

    def _cards_until_aboard(self, state: DesertState) -> int:
        """The storm cards that will be drawn before the last pawn can reach the pad."""
        draws, most = self.thirst.draws, state.cards_per_turn
        for role, cell in state.pawns.items():
            if cell != self.jobs.pad:
                turns = ceil(self.compass.distance(state, role, cell) / state.rules.actions_per_turn)
                most = max(most, draws[role] + (min(turns, 3) - 1) * draws[state.turn])
        return most - state.calmed
