"""A bot's view of one turn: what each action gains, and how good a place each pawn is in."""

from collections import Counter

from forbidden_nb.bots.desert import routes
from forbidden_nb.bots.desert.jobs import Jobs
from forbidden_nb.bots.desert.knowledge import BLANK_WATER
from forbidden_nb.bots.desert.routes import Way
from forbidden_nb.bots.desert.water import Thirst
from forbidden_nb.bots.desert.weights import Weights
from forbidden_nb.core.actions import Action
from forbidden_nb.desert.state import DesertState
from forbidden_nb.desert.turn import ENGINE

WON = 1000.0
NO_WAY: Way = (0.0, "", "")


class Outlook:
    """Worked out once for a position, and then used to score every plan that starts there."""

    def __init__(self, start: DesertState, hidden: Counter[str], weights: Weights) -> None:
        self.start, self.weights = start, weights
        self.jobs = Jobs(start, hidden, weights)
        self.thirst = Thirst(start, weights, self.jobs.cards_to_come)
        self.draws = start.draws_left if start.phase == "storm" else start.cards_per_turn
        self.sand_is_short = start.sand_left < 5 * self.draws
        self._claims = self._claim_jobs()
        self._ways: dict[object, tuple[float, dict[str, Way]]] = {}
        self._to_shelter: dict[object, dict[str, Way]] = {}

    def gain(self, before: DesertState, action: Action, after: DesertState) -> float:
        """What an action achieves for good, less the worth of any equipment that it uses up."""
        verb, weights, jobs = action.verb, self.weights, self.jobs
        if verb == "dig":
            return jobs.sand_removed(before, after, action.cells[0])
        if verb == "excavate":
            cell = before.pawns[before.turn]
            worth = jobs.tiles.get(cell, 0.0)
            if cell in jobs.wells:
                # A known well has filled the canteens already, and `standing` counts that.
                is_blank = before.tiles[cell] == BLANK_WATER
                worth += self._well(before, cell, before.pawns_on(cell) if is_blank else [])
            return worth
        if verb == "take":
            return weights.part
        if verb == "calm":
            return weights.calm
        if card := ENGINE.verbs[verb].card:
            cleared = jobs.sand_removed(before, after, action.cells[0]) if verb == "blast" else 0
            kept: float = getattr(weights, card, 0.0)
            return cleared - kept * jobs.keep
        return 0.0

    def standing(self, state: DesertState, actions_left: int) -> float:
        """How well placed the team is, if the player may still spend so many actions."""
        if state.outcome:
            return WON if state.outcome.won else -WON
        start, mover = self.start, state.turn
        score = self.place(state, mover, state.pawns[mover], actions_left)
        same_cover = state.shielded == start.shielded == routes.NOTHING and not state.calmed
        for role, cell in state.pawns.items():
            if role == mover:
                continue
            was = start.pawns[role]
            if cell != was:
                score += self.weights.others * (
                    self.nearness(state, role, cell) - self.nearness(state, role, was)
                )
            elif cell in start.terrain.blocked and state.sand is not start.sand:
                dug = start.sand[cell] - max(state.sand.get(cell, 0), start.rules.blocked_at - 1)
                score += self.weights.step * dug
            if cell != was or not same_cover or state.water is not start.water:
                score += self.canteen(state, role, cell) - self.canteen(start, role, was)
        if self.sand_is_short:
            score -= self.jobs.burial(state.sand_left, max(0, self.draws - state.calmed))
        return score

    def place(self, state: DesertState, role: str, cell: str, actions_left: int = 0) -> float:
        """How good a cell is for a pawn: near its next job, and out of the sun."""
        weights = self.weights
        near, water = self.nearness(state, role, cell), self.canteen(state, role, cell)
        if not actions_left:
            return near + water - weights.sandy_bed * (cell in state.sand)
        if state.terrain.tunnels:
            safe = self.thirst.sheltered(state.water[role])
            if cell not in state.terrain.tunnels:
                steps = self._shelters(state).get(cell, (WON,))[0]
                if steps <= actions_left:
                    water = max(water, safe - weights.detour * steps)
        return near * weights.haste + water

    def canteen(self, state: DesertState, role: str, cell: str) -> float:
        """The worth of a pawn's water, if it waits on this cell."""
        covered = cell in state.terrain.tunnels or role in state.shielded
        if covered or (state.shielded and any(state.pawns[r] == cell for r in state.shielded)):
            return self.thirst.sheltered(state.water[role])
        return self.thirst.exposed(role, state.water[role], state.calmed)

    def nearness(self, state: DesertState, role: str, cell: str) -> float:
        """The worth of a pawn's best next job, less the actions between this cell and its end."""
        slope, ways = self.ways(state, role)
        cost, goal, onward = ways.get(cell, NO_WAY)
        sand, was = state.sand, self.start.sand
        if sand is not was:  # the ways were measured before this plan's digging
            dug = was.get(goal, 0) - sand.get(goal, 0) if goal not in state.excavated else 0
            for step in (goal, onward) if goal != onward else (goal,):
                if step in self.start.terrain.blocked and step != cell and not (step == goal and dug):
                    dug += was[step] - max(sand.get(step, 0), state.rules.blocked_at - 1)
            if dug:
                cost -= routes.digs(state, role, dug)
        if cell in state.terrain.blocked and (goal != cell or cell in state.excavated):
            if "climb" not in state.powers[role]:
                cost += routes.digs(state, role, sand[cell] - state.rules.blocked_at + 1)
        elif goal == cell and cell in self.start.terrain.blocked and cell not in state.excavated:
            if "climb" not in state.powers[role]:
                cost += routes.digs(state, role, was[cell] - state.rules.blocked_at + 1)
        return -slope * cost

    def ways(self, state: DesertState, role: str) -> tuple[float, dict[str, Way]]:
        """The worth of a step for a pawn, and the way from each cell to its best next job."""
        key = role, state.excavated, state.collected, state.water[role]
        if key not in self._ways:
            start = self.start
            tolls = routes.tolls(start, role)
            slope, goals = self._goals(state, role, tolls)
            self._ways[key] = slope, routes.ways(routes.links(start, role), tolls, goals)
        return self._ways[key]

    def _goals(
        self, state: DesertState, role: str, tolls: dict[str, int]
    ) -> tuple[float, dict[str, float]]:
        """Each job's cell, with the actions that it takes there less its worth in actions."""
        weights, jobs, start = self.weights, self.jobs, self.start
        closed, parts = state.excavated, state.parts.values()
        worths = {c: weights.next_job * w for c, w in jobs.tiles.items() if c not in closed}
        for cell in parts:
            if cell != state.eye:
                worths[cell] = worths.get(cell, 0) + weights.next_job * weights.part
        is_done = not parts and not any([cell in worths for cell in jobs.needed])
        if is_done and jobs.pad:
            worths = {}
        for cell, claimer in self._claims.items():
            if claimer != role and cell in worths:
                worths[cell] -= weights.claimed * (2 if cell in parts else 1)
        for cell in jobs.wells:
            if cell not in closed and (worth := self._well(state, cell, [role])) > 0:
                worths[cell] = worths.get(cell, 0) + weights.fetch * worth
        slope = weights.gather if is_done else weights.step
        goals = {}
        for cell, worth in worths.items():
            work = 1 + (cell in parts and cell not in closed)
            if cell in start.sand and cell not in start.excavated:
                work += routes.digs(start, role, start.sand[cell]) - tolls.get(cell, 0)
            goals[cell] = work - worth / slope
        for cell, worth in self._refills(state, role):
            goals[cell] = min(goals.get(cell, WON), 1 - weights.fetch * worth / slope)
        if jobs.pad and jobs.pad not in goals and (is_done or len(jobs.needed) < len(state.pawns)):
            goals[jobs.pad] = -weights.pad / slope - 3 * is_done
        return slope, goals

    def _well(self, state: DesertState, cell: str, drinkers: list[str]) -> float:
        """The worth of excavating what may be a well."""
        weights, thirst = self.weights, self.thirst
        worth = sum([thirst.drink(state, role, state.rules.well_water) for role in drinkers])
        if thirst.carriers and not self._open_wells(self.start):
            worth += weights.spring * thirst.fade
        else:
            worth -= weights.well_kept * thirst.fade
        return worth * self.jobs.well_chance[state.tiles[cell]]

    def _open_wells(self, state: DesertState) -> list[str]:
        return [cell for cell in state.excavated if state.tiles[cell] == "well"]

    def _refills(self, state: DesertState, role: str) -> list[tuple[str, float]]:
        """Where a pawn can get water or bring it, with what that is worth."""
        start, thirst, found = self.start, self.thirst, []
        if role in thirst.carriers:
            worth = thirst.drink(state, role, 2 * state.rules.carrier_water)
            found += [(cell, worth) for cell in self._open_wells(state) if worth]
        mine = state.water[role]
        for other, cell in start.pawns.items():
            theirs = state.water[other]
            if abs(mine - theirs) > 1:
                rich, poor = (role, other) if mine > theirs else (other, role)
                worth = thirst.drink(state, poor, 1) + thirst.drink(state, rich, -1)
                found.append((cell, worth))
        return found

    def _claim_jobs(self) -> dict[str, str]:
        """The job that each waiting pawn is likely to do, unless the player can do it now."""
        start, claims = self.start, {}
        mover, *others = start.turn_order()
        sand, mine = start.sand, routes.steps_from(start.pawns[mover])
        work = {
            cell: sand.get(cell, 0) + 1
            for cell in self.jobs.needed
            if mine[cell] + sand.get(cell, 0) >= start.actions_left
        }
        for role in others:
            if work:
                steps = routes.steps_from(start.pawns[role])
                cost, cell = min([(steps[cell] + digs, cell) for cell, digs in work.items()])
                if cost <= mine[cell] + work[cell] + start.rules.actions_per_turn - start.actions_left:
                    claims[cell] = role
                    del work[cell]
        return claims

    def _shelters(self, state: DesertState) -> dict[str, Way]:
        """The player's way from each cell to the nearest open tunnel."""
        tunnels, start = state.terrain.tunnels, self.start
        if tunnels not in self._to_shelter:
            links, tolls = routes.links(start, start.turn), routes.tolls(start, start.turn)
            self._to_shelter[tunnels] = routes.ways(links, tolls, dict.fromkeys(tunnels, 0.0))
        return self._to_shelter[tunnels]
