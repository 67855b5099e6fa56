"""What a lesson's widgets share: the plan, the hand-in, and news of every change."""

import json
import weakref
from pathlib import Path
from typing import TYPE_CHECKING, Any

from forbidden_nb.course import answers
from forbidden_nb.course.hand_in import HandIn
from forbidden_nb.course.parts import Exercise, Verdict
from forbidden_nb.course.plans import Plan
from forbidden_nb.course.work import Work
from forbidden_nb.locale import language

if TYPE_CHECKING:
    from forbidden_nb.course.cards import Card

EVERYTHING = "*"  # the news when another hand-in has been opened


class Desk:
    def __init__(self, plan: Plan, is_plain: bool) -> None:
        self.plan, self.is_plain = plan, is_plain
        self.hand_in = HandIn(Path.cwd())
        self.cards: weakref.WeakSet[Card] = weakref.WeakSet()
        self._verdicts: dict[tuple[str, str], Verdict] = {}  # a check may play many games

    def work(self) -> Work:
        return Work(self.plan, self.hand_in.data["lessons"].get(self.plan.name, {}))

    def saved(self, name: str) -> Any:
        return self.hand_in.get(self.plan.name, self.plan.questions[name].section, name)

    def save(self, name: str, value: object, source: object = None) -> None:
        self.hand_in.put(self.plan.name, self.plan.questions[name].section, name, value)
        self.announce(name, source)

    def announce(self, name: str, source: object = None) -> None:
        for card in list(self.cards):
            if card is not source and card.comm:
                card.hear(name)

    def verdict(self, name: str) -> Verdict:
        """The verdict on an exercise's saved answer."""
        key = self._key(name, saved := self.saved(name))
        if key not in self._verdicts:
            self._verdicts[key] = answers.judge_saved(self.plan.all(Exercise)[name], saved)
        return self._verdicts[key]

    def _key(self, name: str, saved: object) -> tuple[str, str]:
        """A verdict is in one language. A slow check is not run again for the sake of another."""
        spoken = "" if self.plan.all(Exercise)[name].slow else language()
        return name, json.dumps([saved, spoken])

    def hand_over(self, name: str, answer: object) -> Verdict:
        """Judge an answer, and keep it unless it is blank or of the wrong kind."""
        exercise = self.plan.all(Exercise)[name]
        verdict = answers.judge(exercise, answer)
        if not answers.is_blank(exercise, answer):
            try:
                saved = answers.to_save(exercise, answer)
            except ValueError:
                return verdict
            self._verdicts[self._key(name, saved)] = verdict
            self.save(name, saved)
        return verdict
