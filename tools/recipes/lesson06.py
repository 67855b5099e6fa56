"""Tutorial 06: the published game, and three that ask less of the team."""

from functools import partial

import forbidden_nb as fnb
from forbidden_nb.course.lessons.lesson06 import VARIANTS

RECIPES = {
    f"lesson-06-{name}": partial(fnb.simulate, rules, 200, jobs=1)
    for name, rules in {"published": fnb.IslandRules(), **VARIANTS}.items()
}
