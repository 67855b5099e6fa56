"""Sharing water and playing equipment, which cost no action. Only the bot's own seats do either."""

from forbidden_nb.bots.desert import routes
from forbidden_nb.bots.desert.knowledge import BLANK
from forbidden_nb.bots.desert.outlook import Outlook, Plan
from forbidden_nb.bots.search import DIGITS
from forbidden_nb.core.actions import Action
from forbidden_nb.desert.state import DesertState
from forbidden_nb.desert.turn import ENGINE

from collections.abc import Collection

WORTHWHILE = 0.05  # a free play must gain this much, so that water isn't shared back and forth


def own_plays(state: DesertState, verb: str, seats: Collection[str]) -> list[Action]:
    """The legal plays of one kind that draw on the bot's own hands and canteens."""
    return [play for play in ENGINE.options(state, verb) if play.args[0] in seats]


def with_shares(outlook: Outlook, plan: Plan, stays: bool = False) -> Plan:
    """The plan, and then every gift of water that helps. `stays`: the player won't move again."""

    def gain(state: DesertState, share: Action) -> float:
        total = 0.0
        for role, change in zip(share.args, (-1, 1), strict=True):
            if stays and not state.sheltered(role):
                water, draws = state.water[role], outlook.thirst.draws[role] - state.calmed
                total += outlook.thirst.exposed(water + change, draws)
                total -= outlook.thirst.exposed(water, draws)
            else:
                total += outlook.thirst.drink(state, role, change)
        return round(total, DIGITS)

    while max(plan.state.water.values()) - min(plan.state.water.values()) > 1:
        state = plan.state
        shares = own_plays(state, "share", outlook.seats)
        gains = {s: gain(state, s) for s in shares if state.water[s.args[0]] > state.water[s.args[1]] + 1}
        best = max(gains, key=gains.__getitem__, default=None)
        if best is None or gains[best] < WORTHWHILE:
            break
        plan = outlook.then(plan, best)
    return plan


def best_trips(outlook: Outlook, state: DesertState, trips: list[Action], most: int) -> list[Action]:
    """The few flights or navigations that leave their travellers best placed."""
    gains: dict[tuple[str, str], float] = {}
    now = {}
    worths = {}
    for trip in trips:
        worth, cell = 0.0, trip.cells[0]
        for role in trip.args[::3]:  # the traveller, and the one after "with"
            if (role, cell) not in gains:
                if role not in now:
                    now[role] = outlook.place(state, role, state.pawns[role])
                gains[role, cell] = outlook.place(state, role, cell) - now[role]
            worth += gains[role, cell]
        worths[trip] = round(worth, DIGITS)
    return sorted(trips, key=worths.__getitem__, reverse=True)[:most]


def with_equipment(outlook: Outlook, plan: Plan, tries: int) -> Plan:
    """The plan, and then each piece of equipment that does more good now than it would later."""
    score = outlook.score(plan)
    while outlook.held and not plan.state.outcome:
        best = None
        for play in _closing_plays(outlook, plan.state, tries):
            longer = outlook.then(plan, play)
            if (better := outlook.score(longer)) > score + WORTHWHILE:
                best, score = longer, better
        if best is None:
            break
        plan = best
    return plan


def _closing_plays(outlook: Outlook, state: DesertState, tries: int) -> list[Action]:
    plays, seats = [], outlook.seats
    if "dune_blaster" in outlook.held:
        blasts = own_plays(state, "blast", seats)
        least = 1 if outlook.sand_is_short else 2
        plays += [blast for blast in blasts if state.sand[blast.cells[0]] >= least]
    if "jet_pack" in outlook.held:
        havens = state.terrain.tunnels | {outlook.jobs.pad}
        flights = [jet for jet in own_plays(state, "jet", seats) if jet.cells[0] in havens]
        plays += flights if outlook.compass.is_boarding(state) else [
            jet for jet in flights if jet.cells[0] in state.terrain.tunnels
            and any(state.water[r] < 2 and not state.sheltered(r) for r in jet.args[::3])
        ]
    if "solar_shield" in outlook.held:
        plays += own_plays(state, "shield", seats)
    if "water_reserve" in outlook.held:
        plays += own_plays(state, "reserve", seats)
    return plays


def first_aid(state: DesertState, seats: Collection[str]) -> Action | None:
    """A free play against a storm card that could end the game, if it is the next one."""
    if state.sand_left < 3 and (blasts := own_plays(state, "blast", seats)):
        return max(blasts, key=lambda blast: state.sand[blast.cells[0]])
    dry = [role for role, water in state.water.items() if not water and not state.sheltered(role)]
    if not dry or "sun" not in state.storm_deck.next_cards():
        return None
    for share in own_plays(state, "share", seats):
        giver, taker = share.args
        if taker in dry and (state.water[giver] > 1 or state.sheltered(giver)):
            return share
    for play in own_plays(state, "reserve", seats) + own_plays(state, "shield", seats):
        if any(state.pawns[role] == state.pawns[play.args[0]] for role in dry):
            return play
    tunnels = state.terrain.tunnels
    flights = [jet for jet in own_plays(state, "jet", seats) if jet.cells[0] in tunnels]
    return next((jet for jet in flights if set(dry) <= set(jet.args)), None)


def hand_over(state: DesertState, seats: Collection[str]) -> Action | None:
    """Play a Time Throttle at once, and pass the player what only they can make good use of."""
    mover = state.turn
    if mover not in seats or not any(state.hands.values()):
        return None
    if "time_throttle" in state.hands[mover]:
        return ENGINE.options(state, "throttle")[0]
    for play in own_plays(state, "pass", seats):
        _giver, taker, card = play.args
        is_useful = card in ("time_throttle", "jet_pack", "solar_shield")
        if taker == mover and is_useful and card not in state.hands[mover]:
            return play
    return None


def terrascope(outlook: Outlook) -> Action | None:
    """Look under the tile that would take most work to excavate: it may not be needed."""
    state, jobs = outlook.start, outlook.jobs
    if "terrascope" not in outlook.held:
        return None
    work = {}
    for scope in own_plays(state, "scope", outlook.seats):
        cell = scope.cells[0]
        if state.tiles[cell] == BLANK and cell in jobs.needed and cell not in jobs.parts:
            steps = routes.steps_from(cell)
            work[scope] = state.sand.get(cell, 0) + min([steps[at] for at in state.pawns.values()])
    best = max(work, key=work.__getitem__, default=None)
    return best if best and work[best] >= min(outlook.weights.scope, len(work) / 2) else None
