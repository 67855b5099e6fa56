"""Desert positions: what is assumed, what is settled, and what could not exist."""

import pytest

import forbidden_nb as fnb


def desert(**keys):
    position = {"game": "desert", "pawns": {"water_carrier": "a1", "climber": "e5"}}
    return fnb.from_position(position | keys).position()


def test_what_is_left_out():
    p = desert()
    assert (p["eye"], p["water"], p["calmed"]) == ("c3", {"water_carrier": 5, "climber": 3}, 0)
    empty = ("sand", "excavated", "scoped", "parts", "collected", "shielded", "storm_discard")
    assert not any(p[key] for key in (*empty, "equipment_used"))
    assert p["layers"] == {"storm_deck": [31], "equipment_deck": [12]}


def test_tiles_fill_the_cells_around_the_eye():
    tiles = desert(eye="b1")["tiles"]
    assert ("b1" in tiles, tiles["a1"], tiles["a3"], tiles["e5"]) == (
        False,
        "crash_site",
        "tunnel",
        "launch_pad",
    )


def test_calmed_cards_are_not_drawn_and_a_spent_phase_moves_on():
    assert desert(phase="storm", level=2, calmed=1)["draws_left"] == 2
    assert desert(phase="storm", calmed=2)["turn"] == "climber"


def test_an_empty_deck_is_rebuilt():
    p = desert(storm_discard=desert()["storm_deck"])
    assert (len(p["storm_deck"]), p["storm_discard"]) == (31, [])


def test_an_open_shield_counts_as_used():
    p = desert(shielded=["climber"])
    assert (p["equipment_used"], p["equipment_deck"].count("solar_shield")) == (["solar_shield"], 1)


def test_a_position_is_read_as_people_type_it():
    typed = desert(
        pawns={"Water Carrier": "A1", "climber": "e5"},
        sand={"B2": "2", "c2": 0},
        hands={"Climber": "Jet Pack"},
    )
    assert typed == desert(sand={"b2": 2}, hands={"climber": ["jet_pack"]})


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"sunk": []}, "no key 'sunk'"),
        ({"eye": "a1"}, "in 'pawns': a1 is the eye"),
        ({"eye": "f1"}, "in 'eye': no cell"),
        ({"sand": {"c3": 1}}, "in 'sand': c3 is the eye"),
        ({"tiles": {"c3": "gear"}}, "in 'tiles': c3 is the eye"),
        ({"excavated": ["c3"]}, "in 'excavated': c3 is the eye"),
        ({"scoped": ["c3"]}, "in 'scoped': c3 is the eye"),
        ({"sand": {"a2": 25, "a3": 24}}, "49 sand"),
        ({"sand": {"a2": -1}}, "sand.a2"),
        ({"water": {"climber": 4}}, "from 0 to 3"),
        ({"excavated": ["a1"], "scoped": ["a1"]}, "can't be scoped too"),
        ({"parts": {"deck": "a1"}, "collected": ["deck"]}, "can't be on the board too"),
        ({"tiles": {"a1": "mirage", "a2": "mirage"}}, "2 of 'mirage'"),
        ({"storm_deck": ["sun"] * 3, "storm_discard": ["sun"] * 2}, "5 of 'sun'"),
        (
            {"hands": {"climber": ["solar_shield"] * 2}, "shielded": ["climber"]},
            "3 of 'solar_shield'",
        ),
        ({"level": 15}, "from 1 to 14"),
        ({"actions_left": 7}, "from 0 to 6"),
        ({"phase": "flood"}, "no phase"),
    ],
)
def test_what_could_not_exist(keys, words):
    with pytest.raises(ValueError, match=words):
        desert(**keys)
