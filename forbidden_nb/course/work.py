"""One student's work on one lesson, read from a hand-in's plain data."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from forbidden_nb.core.files import records
from forbidden_nb.core.game import Game
from forbidden_nb.core.roles import Power
from forbidden_nb.core.rules import Rules
from forbidden_nb.course import answers
from forbidden_nb.course.parts import Exercise, Prediction
from forbidden_nb.course.plans import Plan
from forbidden_nb.games import game_named_in
from forbidden_nb.locale import _


def start_of(game: Game[Any]) -> str:
    """The same text for all games that begin alike, hidden cards and later shuffles included."""
    rules = game.rules._as_data(every_field=True)
    return json.dumps([rules, game.seed, records.bare_position(game, 0)])


class Work:
    """What a chart may draw on. Whatever is missing or damaged is None."""

    def __init__(self, plan: Plan, sections: Mapping[str, Mapping[str, Any]]) -> None:
        self._plan, self._sections = plan, sections
        self._asked: set[str] = set()  # so that a chart is drawn again only when it must be

    def prediction(self, name: str) -> Any:
        name, prediction = self._plan.find(name, Prediction)
        value = self._saved(name)
        if isinstance(value, str) and not prediction.choices:
            with suppress(ValueError):
                value = float(value)
        return value if prediction.allows(value) else None

    def answer(self, name: str) -> Any:
        """An exercise's answer as its check gets it, right or not."""
        name, exercise = self._plan.find(name, Exercise)
        saved = self._saved(name)
        try:
            if exercise.section == "games":
                return self.game(name)
            if exercise.section == "variants":
                return answers.read_variant(saved)
            return None if answers.is_blank(exercise, saved) else answers.read(exercise, saved)
        except (ValueError, AttributeError):
            return None

    def variant(self, name: str) -> Rules:
        """An exercise's variant or, while it has none, the rules that it begins with."""
        name, exercise = self._plan.find(name, Exercise)
        if exercise.section != "variants":
            raise ValueError(_("the answer to {name} is not a variant").format(name=name))
        rules: Rules | None = self.answer(name)
        if rules is None and exercise.builds_on:
            return self.variant(exercise.builds_on)
        return rules or exercise.starter or type(exercise.wrong)()

    def game(self, name: str, powers: Collection[Power] = ()) -> Game[Any] | None:
        saved = self._saved(name)
        try:
            game, warning = records.game_from_data(game_named_in(saved), saved, powers)
        except ValueError:
            return None
        return None if warning else game

    def _saved(self, name: str) -> Any:
        self._asked.add(name)
        return self._sections.get(self._plan.questions[name].section, {}).get(name)
