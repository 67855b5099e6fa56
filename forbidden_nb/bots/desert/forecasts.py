"""When the Meteorologist looks at the storm cards, and which one goes to the bottom."""

from forbidden_nb.bots.desert.knowledge import sun_odds
from forbidden_nb.bots.desert.outlook import Outlook
from forbidden_nb.core.actions import Action, action
from forbidden_nb.desert.pieces import WINDS
from forbidden_nb.desert.state import DesertState
from forbidden_nb.desert.storm import path_of_eye
from forbidden_nb.desert.turn import ENGINE

FORECAST = action("forecast")


def wants_forecast(outlook: Outlook, planned: DesertState) -> bool:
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
    return round(outlook.weights.forecast * chance * harm, 6) > outlook.weights.action


def after_forecast(state: DesertState) -> Action:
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
