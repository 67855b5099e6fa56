"""All that the rule lab remembers: its settings, its runs, and every game played so far."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from forbidden_nb.core.rules import Rules
from forbidden_nb.experiments import balancing
from forbidden_nb.experiments.result import Result
from forbidden_nb.experiments.running import Played, expected_seconds
from forbidden_nb.experiments.trials import Trial
from forbidden_nb.widgets.background import Job, running_loop
from forbidden_nb.widgets.lab.draft import Draft
from forbidden_nb.widgets.lab.questions import USUAL_GAMES, Question

FIRST_GAMES = 24  # played unasked, to learn the wait and whether the baseline leaves room
RARELY = 0.1


class Bench:
    """The lab without its screen. `changed` is called when work in the background has news."""

    def __init__(self, rules: Rules, bot: Any, changed: Callable[[Callable[[], object]], object]):
        self.kind, self.bot, self._changed = "compare", bot, changed
        self.own_bot = None if isinstance(bot, str) else bot
        self.games = dict(USUAL_GAMES)
        self.target = 50
        self.runs: dict[Question, Result] = {}
        self.job: Job | None = None
        self.fault = ""
        self._asked: Question | None = None  # what the job is answering
        self._trying: tuple[Trial, Job] | None = None
        self._played: Played = {}
        self._costs: dict[object, float] = {}
        self._begin_with(rules)

    def _begin_with(self, rules: Rules) -> None:
        self.draft = Draft(rules)
        self.baseline = type(rules)(players=rules._player_count, difficulty=rules.difficulty)
        self.first_baseline = self.baseline
        self.swept = ["actions_per_turn", ""]
        self.varied = ""  # one rule, or else the usual few

    def take(self, rules: Rules) -> None:
        """Put other rules on the controls."""
        if type(rules) is not type(self.draft.rules):
            self._begin_with(rules)
        self.draft = Draft(rules)

    @property
    def question(self) -> Question:
        """What Run would ask now."""
        rules = self.draft.rules.but(title="", intent="")
        asked = Question(self.kind, rules, self.bot)
        if self.kind == "compare":
            return replace(asked, baseline=self.baseline)
        if self.kind == "sweep":
            return replace(asked, fields=tuple(dict.fromkeys(filter(None, self.swept))))
        if self.kind == "balance":
            fields = (self.varied,) if self.varied else balancing.USUAL[rules._game]
            return replace(asked, fields=fields, target=self.target)
        return asked

    @property
    def result(self) -> Result | None:
        """The answer to the settings as they stand, if there is one."""
        if self.draft.problem:
            return None
        own = self.runs.get(self.question)
        stored = None if self.job else self.question.precomputed()
        if own and stored and own.simulations[0]._partial and own.games < stored.games:
            return stored
        return own or stored

    def go_back(self, asked: Question) -> None:
        """Restore the settings of an earlier run."""
        words = {"title": self.draft.rules.title, "intent": self.draft.rules.intent}
        self.take(asked.rules.but(**words))
        self.kind, self.bot, self.baseline = asked.kind, asked.bot, asked.baseline or self.baseline
        if asked.kind == "sweep":
            self.swept = [*asked.fields, ""][:2]
        elif asked.kind == "balance":
            self.target, self.varied = asked.target, "" if asked.fields[1:] else asked.fields[0]

    def baselines(self) -> list[Rules]:
        """What a variant can be compared with."""
        kind = type(self.draft.rules)
        earlier = (asked.rules for asked in self.runs if type(asked.rules) is kind)
        return list(dict.fromkeys([kind(), self.first_baseline, *earlier, self.baseline]))

    def run(self) -> None:
        if self.draft.problem:
            raise ValueError(self.draft.problem)
        self.stop()
        self._asked = self.question
        self.job = self._job(self.question, self.games[self.kind], self._keep)
        self.job.start()

    def stop(self) -> None:
        """End all work. The games played are kept, so running again goes on from there."""
        for job in (self.job, self._trying and self._trying[1]):
            if job:
                job.stop()
        self.job = self._trying = None

    def settle(self) -> None:
        """After any change: drop work that answers another question, and size up the next."""
        if self.job and (self.draft.problem or self._asked != self.question):
            self.stop()
        base = self._base()
        is_known = (
            len(self._played.get(base, ())) >= FIRST_GAMES and self._cost_key() in self._costs
        )
        if self.job or is_known or not running_loop() or (self._trying and self._trying[0] == base):
            return
        self.stop()
        job = self._job(
            Question("compare", base.rules, self.bot), FIRST_GAMES, lambda _job: None, 1
        )
        self._trying = base, job
        job.start()

    def expected_wait(self) -> float | None:
        """The seconds that Run would take, once some games have shown their cost."""
        if (cost := self._costs.get(self._cost_key())) is None or self.draft.problem:
            return None
        try:
            work = self.question.plan(self.games[self.kind])
        except ValueError:  # Run will say what is wrong
            return None
        work.played = self._played
        return expected_seconds(work.left(), cost)

    def lopsided(self) -> tuple[int, int] | None:
        """The baseline's wins and games, if it wins so rarely or so often as to hide a change."""
        records = list(self._played.get(self._base(), {}).values())
        wins, games = sum(record.won for record in records), len(records)
        is_lopsided = games >= FIRST_GAMES and not RARELY <= wins / games <= 1 - RARELY
        return (wins, games) if is_lopsided else None

    def _base(self) -> Trial:
        return Trial.of(self.question.baseline or self.question.rules, self.bot)

    def _cost_key(self) -> object:
        return self.draft.rules._game, self._base().bot_key

    def _job(
        self, asked: Question, games: int, keep: Callable[[Job], object], jobs: int | None = None
    ) -> Job:
        work, cost_key = asked.plan(games), self._cost_key()
        work.played = self._played

        def hear(job: Job) -> None:
            self.fault = job.fault or self.fault
            if work.cost:
                self._costs[cost_key] = work.cost
            keep(job)

        return Job(work, lambda job: self._changed(lambda: hear(job)), jobs)

    def _keep(self, job: Job) -> None:
        if job is self.job and self._asked:
            if job.result:
                self.runs[self._asked] = job.result
            if not job.is_running:
                self.job = None
