"""Tutorial 02: what each number of actions does."""

import forbidden_nb as fnb

RULES = fnb.IslandRules()
RECIPES = {
    "lesson-02-actions": lambda: fnb.sweep(RULES, 200, jobs=1, actions_per_turn=range(1, 7)),
    "lesson-02-two-or-six": lambda: fnb.sweep(RULES, 200, jobs=1, actions_per_turn=[2, 6]),
}
