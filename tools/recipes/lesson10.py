"""The games that tutorials 10 to 12 share."""

from functools import partial

import forbidden_nb as fnb
from forbidden_nb.course.lessons.studies import STUDIES, file_name

RECIPES = {
    file_name(name): partial(fnb.simulate, rules, games, bot, jobs=1)
    for name, (rules, bot, games) in STUDIES.items()
}
