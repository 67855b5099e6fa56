"""Reading is lenient; writing has one form."""

import pytest

import forbidden_nb as fnb

ISLAND = {
    "game": "island",
    "pawns": {"engineer": "c3", "pilot": "c3", "diver": "c3"},
    "hands": {"engineer": ["fire"], "pilot": ["lift"]},
    "flooded": ["c3", "c4"],
}
DESERT = {
    "game": "desert",
    "pawns": {"climber": "a1", "water_carrier": "a1"},
    "hands": {"climber": ["jet_pack"]},
    "water": {"climber": 1},
}


@pytest.mark.parametrize(
    ("position", "typed", "written"),
    [
        (ISLAND, "  MOVE\tC4\n", "move c4"),
        (ISLAND, "ｍｏｖｅ　ｃ４", "move c4"),
        (ISLAND, "shore c4, c3", "shore c3 c4"),
        (ISLAND, "Give Diver Fire", "give diver fire"),
        (ISLAND, "lift pilot pilot+diver d6", "lift pilot diver+pilot d6"),
        (ISLAND, "lift pilot pilot + engineer diver d6", "lift pilot diver+engineer+pilot d6"),
        (ISLAND | {"phase": "treasure"}, "draw Waters Rise", "draw waters_rise"),
        (ISLAND | {"phase": "flood"}, "draw A3", "draw a3"),
        (ISLAND | {"phase": "flood"}, "draw Temple of the Moon", "draw a3"),
        (ISLAND | {"phase": "flood"}, "draw Fools' Landing", "draw c1"),
        (DESERT, "Move B1 WITH Water Carrier", "move b1 with water_carrier"),
        (DESERT, "share water-carrier climber", "share water_carrier climber"),
        (DESERT, "pass climber water carrier jet pack", "pass climber water_carrier jet_pack"),
        (DESERT | {"phase": "storm"}, "draw North 2", "draw north_2"),
    ],
)
def test_what_people_type(position, typed, written):
    game = fnb.from_position(position)
    game.play(typed)
    assert [str(action) for action in game.history] == [written]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("mvoe c4", "did you mean 'move'"),
        ("move", "write it as move CELL"),
        ("give fire", "write it as give ROLE CARD"),
        ("end now", "write it as end"),
        ("give diver fier", "did you mean 'fire'"),
        ("", "a short text such as"),
        ("move " + "c4 " * 100, "a short text such as"),
    ],
)
def test_a_slip_is_named(typed, words):
    with pytest.raises(fnb.IllegalAction, match=words):
        fnb.from_position(ISLAND).play(typed)


def test_a_named_draw_is_never_listed_and_leaves_the_other_cards_in_order():
    game = fnb.from_position(ISLAND | {"phase": "flood"})
    deck = game.position()["flood_deck"]
    assert [action for action in game.legal_actions() if action.verb == "draw"] == ["draw"]
    game.play(f"draw {deck.pop(10)}")
    assert game.position()["flood_deck"] == deck


def test_an_action_from_another_moment_is_checked_again():
    game = fnb.from_position(ISLAND)
    shore = next(action for action in game.legal_actions() if action == "shore c3")
    game.play(shore)
    with pytest.raises(fnb.IllegalAction, match="not flooded"):
        game.play(shore)


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(ValueError, match="no action to take back"):
        fnb.from_position(ISLAND).undo()
