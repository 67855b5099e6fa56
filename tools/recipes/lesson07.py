"""Tutorial 07: a thousand games, each shuffle held still, and the four difficulties."""

from functools import partial

import forbidden_nb as fnb
from forbidden_nb.course.lessons.lesson07 import OVERDONE, SOURCES, TUNED, TUNING_GAMES

RULES = fnb.IslandRules()
LEVELS = ["novice", "normal", "elite", "legendary"]
sweep = partial(fnb.sweep, jobs=1)

RECIPES = {
    "lesson-07-thousand": partial(fnb.simulate, RULES, 1000, jobs=1),
    "lesson-07-casual": partial(sweep, RULES, 200, difficulty=LEVELS),
    "lesson-07-expert": partial(sweep, RULES, 40, "expert", difficulty=LEVELS),
    "lesson-07-tuning": partial(fnb.compare, TUNED, OVERDONE, TUNING_GAMES, jobs=1),
} | {
    f"lesson-07-{name}": partial(
        sweep, RULES.but(**{f"fix_{name}": True}), 40, fixed_seed=range(10)
    )
    for name in SOURCES
}
