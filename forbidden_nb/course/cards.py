"""The boxes in which a student predicts, answers and writes.

What a card shows depends on the hand-in. Its `repr`, which a notebook stores, never does.
"""

from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from importlib.resources import files
from typing import Any

import ipywidgets

from forbidden_nb.course.answers import judge
from forbidden_nb.course.desk import EVERYTHING, Desk
from forbidden_nb.course.hand_in import LONGEST_REFLECTION
from forbidden_nb.course.parts import (
    NOT_ATTEMPTED,
    NOT_YET,
    RIGHT,
    TO_MARK,
    Exercise,
    Prediction,
    Reflection,
    Verdict,
)
from forbidden_nb.locale import N_, _, follow_language
from forbidden_nb.widgets.guard import guard
from forbidden_nb.widgets.language import Words, worded

MOST_BUTTONS = 13  # a prediction with more values gets a slider
HEADINGS = {
    RIGHT: N_("✓ Right"),
    NOT_YET: N_("✗ Not yet"),
    NOT_ATTEMPTED: N_("○ Not attempted"),
    TO_MARK: N_("? For your teacher to mark"),
}
_STYLE = (files("forbidden_nb.course") / "cards.css").read_text(encoding="utf-8")


def style() -> Any:
    return ipywidgets.HTML(f"<style>{_STYLE}</style>", layout={"display": "none"})


def words(markup: str = "") -> Any:
    return ipywidgets.HTML(markup).add_class("lesson-words")


def row(*children: Any) -> Any:
    return ipywidgets.HBox(children).add_class("lesson-row")


def heading(kind: str, question: str) -> Any:
    """Both are messages, translated when they are shown."""

    def markup() -> str:
        return (
            f'<span class="lesson-kind">{escape(_(kind))}</span>'
            f'<span class="lesson-question">{escape(_(question))}</span>'
        )

    return worded(words(), value=markup)


def verdict_markup(verdict: Verdict) -> str:
    look = verdict.status.replace(" ", "-")
    title, message = escape(_(HEADINGS[verdict.status])), escape(verdict.message)
    box = f'<div class="lesson-verdict lesson-{look}" role="status">'
    return f"{box}<b>{title}</b>&ensp; {message}</div>"


class Card(ipywidgets.VBox):  # type: ignore[misc]
    """Shows one part of a lesson, and follows the hand-in."""

    def __init__(self, desk: Desk, name: str, *rows: Any, boxed: bool = True) -> None:
        self.desk, self.name = desk, name
        self._trouble = words()
        self._is_painting = False
        super().__init__([style(), *rows, self._trouble])
        self._dom_classes = ("lesson-card", "lesson-boxed") if boxed else ("lesson-card",)
        desk.cards.add(self)
        self.hear(EVERYTHING)
        follow_language(self.translate)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name})"

    def paint(self) -> None:
        raise NotImplementedError

    def translate(self) -> None:
        self.hear(EVERYTHING)

    def follows(self, name: str) -> bool:
        return name == self.name

    def hear(self, name: str) -> None:
        if name == EVERYTHING or self.follows(name):
            self._is_painting = True  # what is set now was not typed
            self._guarded(self.paint)
            self._is_painting = False

    def handler(self, act: Callable[[], object]) -> Callable[[object], None]:
        return lambda _event: None if self._is_painting else self._guarded(act)

    def button(self, label: Words, act: Callable[[], object], primary: bool = False) -> Any:
        button = worded(
            ipywidgets.Button(button_style="primary" if primary else ""), description=label
        )
        button.on_click(self.handler(act))
        return button

    def choices(
        self, labels: Mapping[Any, Words], choose: Callable[[Any], object]
    ) -> dict[Any, Any]:
        def button(value: object) -> Any:
            return self.button(labels[value], lambda: choose(value))

        return {value: button(value) for value in labels}

    def _guarded(self, act: Callable[[], object]) -> None:
        faults: list[str] = []
        with guard(faults.append):
            act()
        trouble = escape(faults[0] if faults else self.desk.hand_in.trouble)
        self._trouble.value = f'<span class="lesson-trouble" role="alert">{trouble}</span>'
        self._trouble.layout.display = None if trouble else "none"


def mark_chosen(buttons: dict[Any, Any], chosen: object) -> None:
    for value, button in buttons.items():
        button.icon, button.button_style = ("circle", "primary") if value == chosen else ("", "")


class Predict(Card):
    def __init__(self, desk: Desk, name: str, prediction: Prediction) -> None:
        self._prediction, self._note = prediction, words()
        labels = {value: partial(prediction.label, value) for value in prediction.values}
        self._buttons: dict[Any, Any] = {}
        self._slider: Any = None
        if prediction.choices or len(labels) <= MOST_BUTTONS:
            self._buttons = self.choices(labels, lambda value: desk.save(name, value))
            controls = row(*self._buttons.values())
        else:
            options = [(label(), value) for value, label in labels.items()]
            self._slider = ipywidgets.SelectionSlider(options=options, layout={"width": "70%"})
            record = self.button(N_("Record"), lambda: desk.save(name, self._slider.value), True)
            controls = row(self._slider, record)
        question = heading(N_("Your prediction"), prediction.question)
        super().__init__(desk, name, question, controls, self._note)

    def paint(self) -> None:
        value = self.desk.work().prediction(self.name)
        mark_chosen(self._buttons, value)
        if value is None:
            self._note.value = escape(_("A guess is enough: predictions are never marked."))
            return
        if self._slider and value in self._prediction.values:
            self._slider.value = value
        label = self._prediction.label(value)
        self._note.value = escape(_("Recorded: {prediction}").format(prediction=label))


class Reflect(Card):
    def __init__(self, desk: Desk, name: str, reflection: Reflection) -> None:
        self._text = worded(ipywidgets.Textarea(rows=4), placeholder=N_("It is saved as you type."))
        self._text.observe(self.handler(self._keep), "value")
        super().__init__(desk, name, heading(N_("In your words"), reflection.question), self._text)

    def _keep(self) -> None:
        self.desk.save(self.name, self._text.value[:LONGEST_REFLECTION], source=self)
        if len(self._text.value) > LONGEST_REFLECTION:
            message = _("Only the first {limit} characters are saved.")
            raise ValueError(message.format(limit=LONGEST_REFLECTION))

    def paint(self) -> None:
        self._text.value = str(self.desk.saved(self.name) or "")


class Ask(Card):
    """An exercise that is answered with a click, or in a text box."""

    def __init__(self, desk: Desk, name: str, exercise: Exercise) -> None:
        self._verdict = words()
        self._text = worded(ipywidgets.Text(continuous_update=False), placeholder=N_("Your answer"))
        labels = exercise.choices
        self._buttons = self.choices(labels, self._answer)
        # The box sends its text on Enter, and when a click on the button takes the focus away.
        self._text.observe(self.handler(lambda: self._answer(self._text.value)), "value")
        check = self.button(N_("Check"), lambda: self._answer(self._text.value), primary=True)
        controls = row(*self._buttons.values()) if labels else row(self._text, check)
        question = heading(N_("Exercise"), exercise.question)
        super().__init__(desk, name, question, controls, self._verdict)

    def _answer(self, answer: object) -> None:
        self._verdict.value = verdict_markup(self.desk.hand_over(self.name, answer))

    def paint(self) -> None:
        saved = self.desk.saved(self.name)
        mark_chosen(self._buttons, saved)
        items = saved if isinstance(saved, list) else [] if saved is None else [saved]
        self._text.value = ", ".join(map(str, items))
        self._verdict.value = verdict_markup(self.desk.verdict(self.name))


class Check(Card):
    """The verdict on an answer that a cell gives."""

    def __init__(self, desk: Desk, name: str, exercise: Exercise, answer: object) -> None:
        self.verdict = desk.hand_over(name, answer)
        self._exercise, self._answer = exercise, answer
        self._verdict, self._kept = words(verdict_markup(self.verdict)), words()
        question = heading(N_("Exercise"), exercise.question)
        super().__init__(desk, name, question, self._verdict, self._kept)

    def translate(self) -> None:
        """A check words its verdict as it runs, so it runs again, unless that takes long."""
        again = self.verdict if self._exercise.slow else judge(self._exercise, self._answer)
        if again.status == self.verdict.status:  # or the answer has been changed since
            self.verdict = again
        self._verdict.value = verdict_markup(self.verdict)
        super().translate()

    def __repr__(self) -> str:
        return f"Check({self.name}: {self.verdict.status})"

    def paint(self) -> None:
        is_kept = self.verdict.status == NOT_ATTEMPTED and self.desk.saved(self.name) is not None
        self._kept.layout.display = None if is_kept else "none"
        if is_kept:
            earlier = verdict_markup(self.desk.verdict(self.name))
            self._kept.value = escape(_("Your earlier answer is still in your hand-in:")) + earlier
