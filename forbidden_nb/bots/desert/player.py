"""One decision of a Desert bot, from the first look at the table to the plan."""

from collections.abc import Collection

from forbidden_nb.bots.desert import routes
from forbidden_nb.bots.desert.knowledge import BLANK, imagined, sun_odds
from forbidden_nb.bots.desert.outlook import Outlook
from forbidden_nb.bots.desert.planning import Effort, Search
from forbidden_nb.bots.desert.weights import Weights
from forbidden_nb.core.actions import Action, action
from forbidden_nb.desert.pieces import WINDS
from forbidden_nb.desert.state import DesertState
from forbidden_nb.desert.storm import path_of_eye
from forbidden_nb.desert.turn import ENGINE

DRAW, END, FORECAST = action("draw"), action("end"), action("forecast")


def decide(
    state: DesertState, weights: Weights, effort: Effort, seats: Collection[str] | None = None
) -> list[Action]:
    """What to play next. Only the pawns in `seats` part with their water and equipment."""
    seats = [role for role in state.pawns if seats is None or role in seats]
    if state.phase == "forecast":
        return [_after_forecast(state)]
    if state.phase == "storm" and not _is_emergency(state):
        return [DRAW]
    if plan := _hand_over(state, seats):
        return plan
    outlook = Outlook(*imagined(state), weights)
    if scope := _terrascope(outlook, seats):
        return [scope]
    best = Search(outlook, effort, seats).finished_plans()[0]
    if best.state.outcome:
        return list(best.actions)
    if _wants_forecast(outlook, best.state):
        return [FORECAST]
    return [*best.actions, DRAW if state.phase == "storm" else END]


def _is_emergency(state: DesertState) -> bool:
    """Whether the next storm card could end the game, so that free plays deserve a thought."""
    if state.sand_left < 3 and any(state.hands.values()):
        return True
    is_dry = any(not water and not state.sheltered(role) for role, water in state.water.items())
    return is_dry and "sun" in state.storm_deck.next_cards()


def _hand_over(state: DesertState, seats: Collection[str]) -> list[Action]:
    """Play a Time Throttle at once, and pass the player the equipment that they lack."""
    mover = state.turn
    if state.phase != "actions" or mover not in seats or not any(state.hands.values()):
        return []
    if "time_throttle" in state.hands[mover]:
        return ENGINE.options(state, "throttle")
    for play in ENGINE.options(state, "pass"):
        giver, taker, card = play.args
        is_useful = card in ("time_throttle", "dune_blaster", "jet_pack")
        if taker == mover and giver in seats and is_useful and card not in state.hands[mover]:
            return [play]
    return []


def _terrascope(outlook: Outlook, seats: Collection[str]) -> Action | None:
    """Look under the tile that would take most work to excavate: it may not be needed."""
    state = outlook.start
    if not any("terrascope" in state.hands[role] for role in seats):
        return None

    def work(scope: Action) -> int:
        cell = scope.cells[0]
        steps = routes.steps_from(cell)
        return state.sand.get(cell, 0) + min(steps[there] for there in state.pawns.values())

    scopes = [
        scope
        for scope in ENGINE.options(state, "scope")
        if scope.args[0] in seats
        and scope.cells[0] in outlook.jobs.needed
        and scope.cells[0] not in outlook.jobs.parts
        and state.tiles[scope.cells[0]] == BLANK
    ]
    best = max(scopes, key=work, default=None)
    return best if best and work(best) >= min(outlook.weights.scope, len(scopes) / 2) else None


def _wants_forecast(outlook: Outlook, planned: DesertState) -> bool:
    """Whether the sun threatens the planned position enough to spend an action on looking."""
    state, thirst = outlook.start, outlook.thirst
    if "forecast" not in state.powers[state.turn] or not ENGINE.allows(state, FORECAST):
        return False
    draws = state.cards_per_turn - planned.calmed
    if state.storm_deck.layers[0] == 1 or len(state.storm_deck.cards) <= state.cards_per_turn:
        return False
    chance = sum(chance for suns, chance in sun_odds(thirst.layers, draws) if suns)
    harm = sum(
        thirst.sheltered(water) - thirst.sheltered(water - 1)
        for role, water in planned.water.items()
        if not planned.sheltered(role)
    )
    return round(outlook.weights.forecast * chance * harm, 6) > 1.5


def _after_forecast(state: DesertState) -> Action:
    """Put the most harmful card at the bottom. A sun that finds everyone sheltered may stay."""
    exposed = sum(not state.sheltered(role) for role in state.pawns)

    def harm(choice: Action) -> float:
        if choice.verb == "keep":
            return 1.5
        card = state.forecast[int(choice.args[0]) - 1]
        if card in WINDS:
            return len(path_of_eye(state.eye, card))
        return 4 * exposed if card == "sun" else 2.5

    return max(ENGINE.legal_actions(state), key=harm)
