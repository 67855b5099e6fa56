"""Which of the legal actions are worth a thought. The engine says what is legal."""

from collections.abc import Collection

from forbidden_nb.bots.desert.outlook import Outlook
from forbidden_nb.bots.search import DIGITS
from forbidden_nb.core.actions import Action
from forbidden_nb.desert.state import DesertState
from forbidden_nb.desert.turn import ENGINE

PAID = frozenset(("move", "dig", "excavate", "take", "navigate", "well", "calm"))
EQUIPMENT = ("blast", "jet", "shield", "reserve")


def paid_actions(outlook: Outlook, state: DesertState, most: int) -> list[Action]:
    """The ways to spend an action, with only the `most` promising of the many ways to travel."""
    found = []
    powers = state.powers[state.turn]
    for verb in ENGINE.moment(state).verbs:
        if verb.name in PAID and not verb.lacking(powers) and not verb.forbidden(state):
            options = verb.options(state)
            if verb.name == "move":
                options = _best_trips(outlook, state, options, most, state.actions_left - 1)
            elif verb.name == "navigate":
                options = _best_trips(outlook, state, options, most, 0)
            found += options
    return found


def equipment_plays(
    outlook: Outlook, state: DesertState, seats: Collection[str], most: int
) -> list[Action]:
    """The equipment that the bot's own pawns might play now."""
    found = []
    held = [card for role in seats for card in state.hands[role]]
    for name in EQUIPMENT:
        if ENGINE.verbs[name].card in held and not (name == "shield" and state.actions_left):
            options = [play for play in ENGINE.options(state, name) if play.args[0] in seats]
            if name == "jet":
                if not state.actions_left or state.sand is outlook.start.sand or not outlook.jobs.needed or state.collected != outlook.start.collected or state.excavated != outlook.start.excavated:
                    found += _best_trips(outlook, state, options, most, state.actions_left)
            elif name == "blast":
                least = 1 if outlook.sand_is_short or outlook.jobs.keep < 0.5 else 2
                found += [play for play in options if state.sand[play.cells[0]] >= least]
            else:
                found += options
    return found


def _best_trips(
    outlook: Outlook, state: DesertState, trips: list[Action], most: int, actions_left: int
) -> list[Action]:
    """The moves, flights or navigations that leave their travellers best placed."""
    if len(trips) <= most:
        return trips
    mover, places = state.turn, {}

    def place(role: str, cell: str) -> float:
        if (role, cell) not in places:
            places[role, cell] = outlook.place(state, role, cell, actions_left * (role == mover))
        return places[role, cell]

    def worth(trip: Action) -> float:
        role, cell, *rider = (mover, *trip.args) if trip.verb == "move" else trip.args
        gain = place(role, cell) - place(role, state.pawns[role])
        if rider:
            gain += place(rider[1], cell) - place(rider[1], state.pawns[rider[1]])
        return round(gain, DIGITS)

    return sorted(trips, key=worth, reverse=True)[:most]


def best_share(outlook: Outlook, state: DesertState, seats: Collection[str]) -> Action | None:
    """The gift of one water that helps the team most, if any helps."""

    def worth(role: str, water: int) -> float:
        if role == state.turn and state.actions_left:
            return outlook.thirst.usual(role, water)
        if state.sheltered(role):
            return outlook.thirst.sheltered(water)
        return outlook.thirst.exposed(role, water, state.calmed)

    best, most = None, 0.05
    for share in ENGINE.verbs["share"].options(state):
        giver, taker = share.args
        has, needs = state.water[giver], state.water[taker]
        if giver in seats and has >= needs:
            gain = worth(giver, has - 1) - worth(giver, has)
            gain = round(gain + worth(taker, needs + 1) - worth(taker, needs), DIGITS)
            if gain > most:
                best, most = share, gain
    return best
