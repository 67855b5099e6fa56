"""The pieces that a turn is made of: go somewhere and do a job, and at last go and rest."""

from typing import NamedTuple

from forbidden_nb.bots.desert import routes
from forbidden_nb.bots.desert.free_plays import best_trips, own_plays, with_shares
from forbidden_nb.bots.desert.outlook import Outlook, Plan
from forbidden_nb.bots.desert.routes import Walk
from forbidden_nb.bots.search import DIGITS
from forbidden_nb.core.actions import Action, action
from forbidden_nb.desert import movement
from forbidden_nb.desert.state import DesertState
from forbidden_nb.desert.turn import ENGINE

CALM, EXCAVATE, WELL = action("calm"), action("excavate"), action("well")


def errands(outlook: Outlook, plan: Plan, walks: dict[str, Walk], most: int) -> list[Plan]:
    """The plan with one more job done, for the few jobs that pay best for their actions."""
    state, jobs, compass = plan.state, outlook.jobs, outlook.compass
    role, left, parts = state.turn, state.actions_left, state.parts.values()
    pay = {}
    for cell, (cost, path) in walks.items():
        worth = outlook.weights.part if cell in parts else 0.0
        if cell not in state.excavated:
            worth += jobs.tiles.get(cell, 0.0)
            if cell in jobs.wells:
                worth += compass.well(state, cell, list({role: 0} | dict.fromkeys(state.pawns_on(cell))))
            sand = state.sand.get(cell, 0)
            if path and "climb" not in state.powers[role]:
                sand = min(sand, state.rules.blocked_at - 1)
            cost += routes.digs(state, role, sand)
        elif cell in compass.open_wells and role in outlook.thirst.carriers:
            worth += outlook.thirst.drink(state, role, state.rules.carrier_water)
        if worth > 0 and cost < left:
            pay[cell] = round(worth - cost, DIGITS)
    found = []
    for cell in sorted(pay, key=pay.__getitem__, reverse=True)[:most]:
        for rider in riders(state)[: most if walks[cell][1] else 1]:
            there = walk(outlook, plan, walks[cell][1], rider)
            if (done := _work(outlook, there)) is not there:
                found.append(done)
    return found


def visits(outlook: Outlook, plan: Plan, walks: dict[str, Walk]) -> list[Plan]:
    """The plan with a walk to another pawn, to give or get water."""
    state, found = plan.state, []
    for other, cell in state.pawns.items():
        if cell in walks and walks[cell][1] and outlook.thirst.meeting(state, state.turn, other) > 0.5:
            path = walks[cell][1]
            gives = state.water[state.turn] > state.water[other]
            if "share_adjacent" in state.powers[state.turn if gives else other]:
                path = path[:-1] or path
            there = walk(outlook, plan, path)
            if (shared := with_shares(outlook, there)) is not there:
                found.append(shared)
    return found


def short_cuts(outlook: Outlook, plan: Plan, most: int) -> list[Plan]:
    """The plan with a navigation, a flight or a blast that may open up better errands."""
    state, plays = plan.state, []
    mover = state.turn
    if "navigate" in state.powers[mover]:
        plays += best_trips(outlook, state, ENGINE.options(state, "navigate"), most)
    if "jet_pack" in outlook.held and mover in outlook.seats:
        flights = own_plays(state, "jet", [mover])
        if flights and outlook.compass.distance(state, mover, state.pawns[mover]) > outlook.weights.far - 4:
            away = state.copy()  # the flight is only the start of the turn, so shelter can wait
            away.shielded |= {mover}
            plays += best_trips(outlook, away, flights, most)
    if "dune_blaster" in outlook.held:
        blasts = own_plays(state, "blast", outlook.seats)
        deep = [blast for blast in blasts if state.sand[blast.cells[0]] > 1]
        plays += sorted(deep, key=lambda blast: -state.sand[blast.cells[0]])[:most]
    return [with_shares(outlook, outlook.then(plan, play)) for play in plays]


def riders(state: DesertState) -> list[str]:
    """Whom the player could bring along. "" is nobody."""
    if "carry" not in state.powers[state.turn]:
        return [""]
    return ["", *movement.passengers(state, state.turn)]


def walk(outlook: Outlook, plan: Plan, path: tuple[str, ...], rider: str = "") -> Plan:
    """The plan with a walk, digging wherever sand is in the way. It stops where the rules do."""
    mover = plan.state.turn
    for cell in path:
        while plan.state.actions_left and not plan.state.outcome:
            here = plan.state.pawns[mover]
            if cell in movement.moves(plan.state, mover, here):
                plan = outlook.then(plan, action(f"move {cell} with {rider}" if rider else f"move {cell}"))
                break
            dig = action(f"dig {here if plan.state.buried(mover) else cell}")
            if not ENGINE.allows(plan.state, dig):
                return plan
            plan = outlook.then(plan, dig)
    return plan


def _work(outlook: Outlook, plan: Plan) -> Plan:
    """The plan with all that there is to do on the player's tile."""
    here = plan.state.pawns[plan.state.turn]
    while plan.state.actions_left and not plan.state.outcome:
        state = plan.state
        if here not in state.excavated:
            job = action(f"dig {here}") if here in state.sand else EXCAVATE
        elif here in state.parts.values():
            job = next(iter(ENGINE.options(state, "take")), action(f"dig {here}"))
        else:
            break
        if not ENGINE.allows(state, job):
            break
        plan = outlook.then(plan, job)
    if here in outlook.compass.open_wells and ENGINE.allows(plan.state, WELL):
        plan = with_shares(outlook, outlook.then(plan, WELL))
    return plan


class Rest(NamedTuple):
    """A way to finish a plan, with a guess at its score."""

    guess: float
    plan: Plan
    path: tuple[str, ...]
    spare: int  # the actions that the walk leaves over
    rider: str


def rests(outlook: Outlook, plan: Plan, walks: dict[str, Walk]) -> list[Rest]:
    """Every place where the player could end the turn. Guessing is far quicker than playing."""
    state, found = plan.state, []
    mover, left, sand = state.turn, state.actions_left, state.sand
    here = state.pawns[mover]
    score = outlook.score(plan)
    if not left or state.outcome:
        return [Rest(score + _shield(outlook, state, here), plan, (), 0, "")]
    score -= outlook.place(state, mover, here)
    chore = outlook.calm if "calm" in state.powers[mover] else 0.0
    dig = outlook.jobs.sand_price + outlook.weights.chore
    neighbours, diagonal = state.grid.neighbours, "diagonal" in state.powers[mover]
    pad = outlook.jobs.pad if outlook.compass.is_boarding(state) else None
    passengers = riders(state)[1:]
    for cell, (cost, path) in walks.items():
        guess = score + outlook.place(state, mover, cell) + _shield(outlook, state, cell)
        spare = left - cost
        if path and cell in state.terrain.blocked and "climb" not in state.powers[mover]:
            guess += (cost - len(path)) * outlook.weights.step  # it won't be blocked by then
        guess += (cost - len(path)) * dig + spare * chore
        if spare and dig > chore:
            near = sand.get(cell, 0) + sum([sand.get(c, 0) for c in neighbours(cell, diagonal)])
            guess += min(spare, near + bool(path)) * (dig - chore)
        if cell == pad:
            guess += outlook.weights.death
        found.append(Rest(round(guess, DIGITS), plan, path, spare, ""))
        for rider in passengers if path else ():
            more = outlook.place(state, rider, cell) - outlook.place(state, rider, here)
            if more > 0 or cell == pad:
                found.append(Rest(round(guess + abs(more), DIGITS), plan, path, spare, rider))
    return found


def _shield(outlook: Outlook, state: DesertState, cell: str) -> float:
    """What the player's own Solar Shield would add on a cell."""
    mover = state.turn
    if "solar_shield" not in outlook.held or "solar_shield" not in state.hands[mover]:
        return 0.0
    saved = outlook.thirst.sheltered(state.water[mover]) - outlook.canteen(state, mover, cell)
    return max(0.0, saved - outlook.price("solar_shield"))


def finish(outlook: Outlook, rest: Rest) -> Plan:
    """Walk to the resting place, and spend the spare actions on the best chores along the way."""
    plan, mover = rest.plan, rest.plan.state.turn
    stops = (plan.state.pawns[mover], *rest.path)
    chores = _chores(outlook, plan.state, stops, rest.spare)
    for index, stop in enumerate(stops):
        if index:
            plan = walk(outlook, plan, (stop,), rest.rider)
        for place, chore, bonus in chores:
            if place == index and ENGINE.allows(plan.state, chore):
                plan = outlook.then(plan, chore)
                plan = Plan(plan.actions, plan.state, plan.gained + bonus)
    return with_shares(outlook, plan, stays=True)


def _chores(
    outlook: Outlook, state: DesertState, stops: tuple[str, ...], count: int
) -> list[tuple[int, Action, float]]:
    """The best digs and calms: at which stop each is done, and what it adds to the pawn's way."""
    if not count:
        return []
    mover, jobs = state.turn, outlook.jobs
    passable = state.rules.blocked_at - 1
    _cost, goal, onward = outlook.compass.way(state, mover, stops[-1])
    places = {}
    for index, stop in enumerate(stops):
        for cell in movement.within_reach(state, mover, stop):
            if cell in state.sand:
                places[cell] = index  # the last stop is best, as the walk itself may dig
    offers, size = [], routes.dig_size(state, mover)
    for cell, index in places.items():
        sand, total = state.sand[cell], 0.0
        if cell in stops and len(stops) > 1 and "climb" not in state.powers[mover] and (cell != stops[0] or state.buried(mover)):
            sand = min(sand, passable)
        for _dig in range(min(count, -(-sand // size))):
            less = max(0, sand - size)
            helps = (cell == goal and cell not in state.excavated) or (sand > passable and cell in (goal, onward))
            bonus = outlook.weights.own_way * helps
            worth = jobs.sand_removed(cell, sand, less) + bonus
            if cell == stops[-1] and sand > passable:
                worth += 2
            offers.append((round(worth, DIGITS), index, action(f"dig {cell}"), bonus))
            sand = less
    if "calm" in state.powers[mover]:
        for calmed in range(state.calmed, min(state.cards_per_turn, state.calmed + count)):
            offers.append((round(outlook.calm + outlook.weights.calm_more, DIGITS), len(stops) - 1, CALM, 0.0))
    offers.sort(key=lambda offer: -offer[0])
    return [offer[1:] for offer in offers[:count]]
