"""A user's own roles and powers, in both games."""

import pytest

import forbidden_nb as fnb
from forbidden_nb.games import GAMES
from tests.conformance.variants import KNIGHT


@pytest.fixture(params=GAMES)
def name(request):
    return request.param


def with_power(name, power, **keys):
    position = {
        "game": name,
        "pawns": {"hero": "c2", "navigator": "d5"},
        "rules": {"roles": {"hero": {"powers": [power.name]}}},
    }
    return fnb.from_position(position | keys, powers=[power])


def moves(game):
    return {action.cells[0] for action in game.legal_actions() if action.verb == "move"}


def test_a_power_adds_moves_and_edges_of_its_own_kind(name):
    game = with_power(name, KNIGHT)
    assert {"c1", "b4", "d4", "a3", "e3"} <= moves(game)
    edges = game.movement_graph("Hero")["c2"]
    assert (edges["c1"]["kind"], edges["b4"]["kind"]) == ("walk", "jump")
    assert "b4" not in game.movement_graph("navigator")["c2"]
    game.play("move b4")
    assert game.position()["pawns"]["hero"] == "b4"


def test_a_power_leads_only_to_tiles_that_a_pawn_may_stand_on(name):
    anywhere = fnb.Power("anywhere", lambda board, cell: ["b4", "d4", "z9", None, cell])
    closed = {"sunk": ["b4"]} if name == "island" else {"sand": {"b4": 2}}
    assert moves(with_power(name, anywhere, **closed)) - {"c3"} == {"c1", "b2", "d2", "d4"}


def test_the_graph_shows_a_power_the_pawn_where_it_would_stand(name):
    join = fnb.Power("join", lambda board, cell: board.pawns.values())
    edges = with_power(name, join).movement_graph("hero")["b4"]
    assert "d5" in edges and "c2" not in edges


def test_a_power_gives_no_swim_and_no_navigated_step_on_the_island():
    assert "navigate hero b4" not in with_power("island", KNIGHT, turn="navigator").legal_actions()
    assert "swim hero b4" not in with_power("island", KNIGHT, sunk=["c2"]).legal_actions()


def test_a_power_gives_navigated_steps_in_the_desert():
    game = with_power("desert", KNIGHT, turn="navigator", sand={"b2": 2, "c1": 2, "d2": 2})
    assert "navigate hero b4" in game.legal_actions()


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (lambda board, cell: 1 / 0, "'broken' failed on c2.*ZeroDivisionError"),
        (lambda cell: [], r"steps\(board, cell\)"),
        (lambda board, cell: [(1, 2)], "must return cell names"),
    ],
)
def test_a_broken_power_is_named(name, steps, words):
    with pytest.raises(ValueError, match=words):
        with_power(name, fnb.Power("broken", steps)).legal_actions()


def test_a_position_names_a_power_and_needs_it_handed_in(name):
    position = with_power(name, KNIGHT).position()
    assert position["rules"]["roles"]["hero"]["powers"] == ["jump"]
    with pytest.raises(ValueError, match=r"powers=\[your_power\]"):
        fnb.from_position(position)


def test_two_different_powers_cannot_share_a_name(name):
    other = fnb.Power("jump", lambda board, cell: [])
    roles = {"hare": fnb.Role([KNIGHT]), "frog": fnb.Role([other])}
    with pytest.raises(ValueError, match="two different powers are called 'jump'"):
        GAMES[name](players=2, roles=roles)


@pytest.mark.parametrize("taken", ["walk", "diagonal"])
def test_a_power_cannot_pass_for_one_of_the_games_own(name, taken):
    with pytest.raises(ValueError, match="choose another name"):
        GAMES[name](roles={"hare": fnb.Role([fnb.Power(taken, print)])})


@pytest.mark.parametrize(("typed", "role"), [("Sea Dog", "sea_dog"), ("騎士", "騎士")])
def test_a_new_role_plays_beside_a_published_one(name, typed, role):
    game = GAMES[name](players=["navigator", typed], roles={typed: fnb.Role()}, seed=1)
    cell = next(a.cells[0] for a in game.legal_actions() if a.verb == "navigate")
    game.play(f"navigate {typed} {cell}")
    assert game.position()["pawns"][role] == cell


@pytest.mark.parametrize("bad", ["c3", "7", "with", "a+b", "<b>", "", "x" * 31])
def test_a_name_that_the_notation_could_not_carry_is_refused(name, bad):
    with pytest.raises(ValueError, match="can't be a name"):
        GAMES[name](roles={bad: fnb.Role()})


def test_a_role_starts_on_its_own_tile_or_else_on_the_landing():
    roles = {"hare": fnb.Role(start="Misty Marsh"), "frog": fnb.Role()}
    p = fnb.Island(players=["hare", "frog"], roles=roles).position()
    assert [p["tiles"][cell] for cell in p["pawns"].values()] == ["misty_marsh", "fools_landing"]
