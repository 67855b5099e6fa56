"""What tutorial 05 shows at once: whether the hunting deck also beats a team that fights back."""

import forbidden_nb as fnb

PLACES = ["on_top", "mixed_in", "left_alone"]
RECIPES = {
    "lesson-05-discards": lambda: fnb.sweep(
        fnb.IslandRules(), games=600, jobs=1, waters_rise_discards=PLACES
    ),
}
