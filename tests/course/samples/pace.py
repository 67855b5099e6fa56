"""A lecturer's own lesson, with one exercise of every kind."""

import forbidden_nb as fnb
from forbidden_nb.course import Play, Prediction, Reflection, exercise, not_yet, right

TITLE = "How fast is the game?"

storm = Play("Two turns", turns=2, rate_tension=True)
wins = Prediction("How often do bots win?", percent=True, result=lambda: 0.4)
best = Prediction("Which role is best?", choices={"pilot": "The Pilot", "diver": "The Diver"})
feeling = Reflection("When did you want one more action?")


@exercise("What share of five is two?", solution=0.4, wrong=2.5)
def share(number):
    return right() if 1 / number == 2.5 else not_yet("Divide the other way.")


@exercise("Name the two top tiles.", solution=["c1", "d1"], wrong=["a1"])
def top(cells):
    return right() if sorted(cells) == ["c1", "d1"] else not_yet("Look at row 1.")


@exercise(
    "Make a faster game.",
    solution=fnb.IslandRules(actions_per_turn=4),
    wrong=fnb.IslandRules(actions_per_turn=2),
    starter=fnb.IslandRules(),
)
def faster(rules):
    return right() if rules.actions_per_turn > 3 else not_yet("Give more actions.")
