"""What tutorial 09 shows at once: whether a one-sided wind makes the Desert harder."""

import forbidden_nb as fnb
from forbidden_nb.course.lessons.lesson09 import GALE, PUBLISHED

RECIPES = {"lesson-09-gale": lambda: fnb.compare(PUBLISHED, GALE, games=300, jobs=1)}
