"""A result's figure shows its numbers, says how they were made, and carries a prediction."""

import json

import pytest

import forbidden_nb as fnb
from forbidden_nb.figures.result_views import views_of
from forbidden_nb.figures.results import spec

RULES = fnb.IslandRules(hand_limit=6)
KINDS = {
    "one game": lambda: fnb.simulate(fnb.DesertRules(), 1, "random"),
    "compare": lambda: fnb.compare(RULES, RULES, 3, "random"),
    "curve": lambda: fnb.sweep(RULES, 2, "random", players=[2, 3]),
    "bots": lambda: fnb.sweep(RULES, 1, ["random", "casual"]),
    "heat map": lambda: fnb.sweep(RULES, 2, "random", players=[2, 3], tiles_sink=[True, False]),
    "three": lambda: fnb.sweep(RULES, 2, "random", players=[2], set_size=[3], lift_cards=[1, 2]),
    "roles": lambda: fnb.experiments.role_worth(RULES, 6, "random"),
    "rules": lambda: fnb.experiments.rank_rules(RULES, 1, "random"),
    "balance": lambda: fnb.balance(RULES, 0.5, ["players"], "random", games=2),
}


@pytest.fixture(scope="module")
def pair():
    return fnb.compare(RULES, RULES.but(actions_per_turn=5), 6, seed=12)


@pytest.mark.parametrize("kind", KINDS)
def test_every_view_of_every_result_is_a_valid_figure(kind):
    result = KINDS[kind]()
    for view in views_of(result):
        assert result.figure(view, prediction=20).data
        assert "Your prediction" in json.dumps(spec(result, view, 20), allow_nan=False)
    assert result._repr_mimebundle_()["text/plain"] == str(result)


def test_the_bars_are_the_result_and_the_caption_remakes_it(pair):
    figure = pair.figure()
    bar = figure.data[0]
    assert bar.x == pytest.approx([100 * pair.a.win_rate, 100 * pair.b.win_rate], abs=0.01)
    assert bar.x[1] + bar.error_x.array[1] == pytest.approx(100 * pair.b.interval[1], abs=0.02)
    assert figure.layout.yaxis.ticktext == ("Actions per turn: 3 ", "Actions per turn: 5 ")
    caption = figure.layout.title.subtitle.text.replace("<br>", " ")
    for fact in ("Forbidden Island", "Hand limit: 6", "casual bot", "6 games each", "seed 12"):
        assert fact in caption
    assert "Danger is the largest of" in pair.figure("danger").layout.title.subtitle.text


@pytest.mark.parametrize("guess", [0.4, 40, "40%", " ４０％ "])
def test_a_number_is_a_line(pair, guess):
    assert pair.figure(prediction=guess).layout.shapes[0].x0 == 40


def test_other_predictions(pair):
    assert not pair.figure().layout.shapes
    assert pair.figure(prediction=[10, 90]).data[-1].x == (10, 90)
    assert pair.figure(prediction={"turn: 5": 90}).data[-1].y == (1,)
    assert pair.figure("length", prediction=18).layout.shapes[0].x0 == 18
    ringed = pair.figure("uses", prediction="sandbags").layout
    assert ringed.yaxis.ticktext[round(ringed.shapes[0].y0)] == "Sandbags "
    with pytest.raises(ValueError, match="did you mean 'losses'"):
        pair.figure("loses")


def test_a_users_words_stay_text():
    result = fnb.compare(RULES, RULES.but(title="<b>x</b>"), 1, "random")
    for view in views_of(result):
        assert "<b>" not in json.dumps(spec(result, view, "<b>$1$"))


@pytest.mark.parametrize(("guess", "side"), [(0.9, 0), (0.05, 1)])
def test_a_predictions_label_keeps_clear_of_the_curve(guess, side):
    rising = fnb.experiments.precomputed("lesson-02-actions")
    assert spec(rising, "wins", guess)["layout"]["annotations"][-1]["x"] == side
