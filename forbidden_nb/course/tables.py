"""A table whose game is kept in the hand-in, and comes back from it."""

from collections.abc import Callable
from html import escape
from typing import Any

from forbidden_nb.core.files import records
from forbidden_nb.core.game import Game
from forbidden_nb.core.turns import turns_played
from forbidden_nb.course import answers
from forbidden_nb.course.cards import Card, row, verdict_markup, words
from forbidden_nb.course.desk import Desk
from forbidden_nb.course.parts import NOT_YET, RIGHT, Exercise, Play
from forbidden_nb.course.work import start_of
from forbidden_nb.locale import N_, _
from forbidden_nb.widgets.table.autosave import own_powers
from forbidden_nb.widgets.table.plain_table import PlainTable
from forbidden_nb.widgets.table.view import NEW_GAME
from forbidden_nb.widgets.table.widget import Table


class _KeptTable(Table):
    """Tells its card of every click: a tension rating changes the record but not the game."""

    after_click: Callable[[object], None] | None = None

    def _update(self, *change: Any) -> None:
        super()._update(*change)
        if self.after_click:
            self.after_click(self)


class _KeptPlainTable(_KeptTable, PlainTable):
    pass


class PlayAt(Card):
    def __init__(self, desk: Desk, name: str, part: Play | Exercise, start: Game[Any]) -> None:
        self._part, self._start = part, start
        self._verdict = words()
        self._kept: object = None
        options = {}
        if isinstance(part, Play):
            wanted = {"turns": part.turns, "rate_tension": part.rate_tension, "bots": part.bots}
            options = {key: value for key, value in wanted.items() if value}
        self.table = (_KeptPlainTable if desk.is_plain else _KeptTable)(start.copy(), **options)
        self.table._files.stand_alone()  # the hand-in brings the game back
        self.table._puzzle.offers_others = False
        self.table.after_click = self.handler(self._keep)
        self.table._handlers[NEW_GAME] = lambda table: table._open(start.copy())
        self._guide = words()
        rows = [self._guide, self.table] if getattr(part, "guide", ()) else [self.table]
        if isinstance(part, Exercise):
            self._verdict.layout.flex = "1"
            rows.append(row(self._verdict, self.button(N_("Start again"), self._start_again)))
        super().__init__(desk, name, *rows, boxed=False)

    def translate(self) -> None:
        self._judge()  # painting would put the saved game back over a second try

    def _put(self, game: Game[Any]) -> None:
        self._kept = game._state, game._notes, game._aids
        self.table._update(lambda: self.table._open(game))

    def _start_again(self) -> None:
        self._put(self._start.copy())
        self._judge()

    def paint(self) -> None:
        saved = self.desk.work().game(self.name, own_powers(self._start))
        if saved and start_of(saved) == start_of(self._start):
            self._put(saved)
        elif self.table.game.history != self._start.history:  # another student's hand-in is open
            self._put(self._start.copy())
        self._judge()

    def _keep(self) -> None:
        game = self.table.game
        if self._kept == (now := (game._state, game._notes, game._aids)):
            return
        self._kept = now
        if start_of(game) != start_of(self._start):
            raise ValueError(_("This is not the lesson's game: run the cell again to get it back."))
        is_right = self._judge()
        # Trying another way must not cost a student the answer that they have found.
        was_right = isinstance(self._part, Exercise) and self._was_right()
        if game.history != self._start.history and (is_right or not was_right):
            self.desk.save(self.name, records.game_to_data(game), source=self)

    def _was_right(self) -> bool:
        return self.desk.verdict(self.name).status == RIGHT

    def _judge(self) -> bool:
        """Show how the game stands, and say whether it answers an exercise."""
        if isinstance(self._part, Play):
            guide = self._part.guide
            step = _(guide[min(turns_played(self.table.game), len(guide) - 1)]) if guide else ""
            self._guide.value = f'<div class="lesson-guide" role="status">{escape(step)}</div>'
            return False
        verdict = answers.judge(self._part, self.table.game)
        if verdict.status != RIGHT and self._was_right():
            kept = _("{hint} Your right answer stays in your hand-in.")
            verdict = verdict._replace(message=kept.format(hint=verdict.message))
        elif verdict.status == NOT_YET and self._is_under_way():
            self._verdict.value = _under_way_markup(verdict.message)
            return False
        self._verdict.value = verdict_markup(verdict)
        return verdict.status == RIGHT

    def _is_under_way(self) -> bool:
        """Whether the first player is still acting, so that nothing has gone wrong for sure."""
        game = self.table.game
        return not game.outcome and "end" not in game.history[len(self._start.history) :]


def _under_way_markup(hint: str) -> str:
    """The hint is folded, or a right first step would give the puzzle away."""
    title, unfold = escape(_("… Keep going")), escape(_("Show a tip"))
    return (
        f'<details class="lesson-verdict"><summary><b>{title}</b>&ensp; <u>{unfold}</u></summary>'
        f"{escape(hint)}</details>"
    )
