"""`fnb.grade`: every answer is checked again, and no student's code is run."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from forbidden_nb.core import words
from forbidden_nb.core.files import disk
from forbidden_nb.core.game import Game
from forbidden_nb.course import answers
from forbidden_nb.course.marking import class_charts, pages, sheet
from forbidden_nb.course.marking.collecting import OURS, Student, collect
from forbidden_nb.course.parts import RIGHT, TO_MARK, Exercise, Play, Prediction, Verdict
from forbidden_nb.course.plans import Plan, find_plan, shipped
from forbidden_nb.course.work import Work
from forbidden_nb.figures.canvas import Spec
from forbidden_nb.locale import N_, _, listed

if TYPE_CHECKING:
    import plotly.graph_objects as go

    from forbidden_nb.course.marking.desk import MarkingDesk

TABLE = "marks.csv"


def grade(
    folder: disk.FilePath,
    lessons: Iterable[int | disk.FilePath] = (),
    out: disk.FilePath | None = None,
) -> "Marks":
    """Mark the hand-ins in a folder. Nothing is written until `save()`.

    `lessons` are numbers, or your own .py files; by default, every tutorial that anyone began.
    `out` is where the results belong: `marks`, inside the folder, unless you name another.
    """
    place = disk.as_path(folder)
    chosen = [lessons] if isinstance(lessons, int | str | Path) else lessons
    plans = {plan.name: plan for plan in map(find_plan, chosen)}
    return Marks(place, list(plans.values()), disk.as_path(out) if out else place / "marks")


class Marks:
    """A class's marks. `skipped` says which files could not be used, and why."""

    def __init__(self, folder: Path, plans: list[Plan], out: Path) -> None:
        self._out = out.absolute()
        holds = {path.name for path in out.glob("*")} - {".DS_Store"}
        if out.resolve() == folder.resolve() or (holds and not holds & {OURS, TABLE}):
            message = _("{folder} holds other files: name a new folder for the results")
            raise ValueError(message.format(folder=out))
        self._students, self.skipped = collect(folder)
        if not self._students:
            problem = _("{folder} holds no hand-in.").format(folder=folder)
            raise ValueError("\n".join([problem, *self.skipped[:10]]))
        begun = {lesson for student in self._students for lesson in student.data["lessons"]}
        # A name from a student's file is never opened as a module.
        self._plans = plans or [find_plan(name) for name in shipped() if name in begun]
        if not plans:
            message = _("The lesson {name} is not a tutorial. To mark it, name its .py file.")
            unknown = sorted(begun - set(shipped()))
            self.skipped += [message.format(name=words.quoted(name)) for name in unknown]
        self._check_again()
        self._earlier()

    def _earlier(self) -> sheet.Sheet:
        """The table as the lecturer last saved it, which also fixes the aliases."""
        earlier = sheet.read_sheet(self._out / TABLE)
        earlier.give_aliases(self._students)
        return earlier

    def _work(self, student: Student, plan: Plan) -> Work:
        return Work(plan, student.data["lessons"].get(plan.name, {}))

    def _check_again(self) -> None:
        for plan in self._plans:
            for name, exercise in plan.all(Exercise).items():
                known: dict[str, Verdict] = {}  # many give one answer, and a check may be slow
                for student in self._students:
                    saved = self._work(student, plan)._saved(name)
                    if (key := json.dumps(saved)) not in known:
                        known[key] = answers.judge_saved(exercise, saved)
                    student.verdicts[plan.name, name] = known[key]
                    if known[key].status == TO_MARK:
                        note = _("Please mark {exercise} yourself.")
                        student.notes.append(note.format(exercise=f"{plan.name}:{name}"))

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A row for each student. An answer that is `to_mark` does not count in `out_of`."""
        return [self._row(student) for student in self._students]

    def _row(self, student: Student) -> dict[str, Any]:
        counts = Counter(verdict.status for verdict in student.verdicts.values())
        row = {"alias": student.alias, "name": student.name, "group": student.group}
        scores = {"right": counts[RIGHT], "out_of": counts.total() - counts[TO_MARK]}
        asked = {}
        for plan in self._plans:
            work = self._work(student, plan)
            for name in plan.questions:
                verdict = student.verdicts.get((plan.name, name))
                done = "" if work._saved(name) in (None, "") else N_("done")
                asked[f"{plan.name}:{name}"] = _(verdict.status if verdict else done)
        rest = {"notes": " ".join(student.notes), "files": listed(student.files), "id": student.id}
        return {**row, **scores, "to_mark": counts[TO_MARK], **asked, **rest}

    def game(self, student: str, lesson: int | str, name: str) -> Game[Any]:
        """One student's game, by their alias or name, for `fnb.Review` or `fnb.Table`."""
        students = {s.name: s for s in self._students} | {s.alias: s for s in self._students}
        plans = {plan.name: plan for plan in self._plans}
        found = students[words.one_of(student, students, N_("student"))]
        plan = plans[words.one_of(str(lesson).zfill(2), plans, N_("lesson"))]
        names = [key for key, part in plan.questions.items() if part.section == "games"]
        if game := self._work(found, plan).game(words.one_of(name, names, N_("game"))):
            return game
        raise ValueError(_("This student handed in no such game that can be replayed."))

    def _charts(self, names: bool = False, only: str = "") -> dict[str, Spec]:
        labels = {s: f"{s.name} ({s.alias})" if names else s.alias for s in self._students}
        labels = dict(sorted(labels.items(), key=lambda pair: pair[1]))  # or order gives names away
        charts: dict[str, Spec | None] = {}
        for plan in self._plans:
            works = {label: self._work(student, plan) for student, label in labels.items()}
            for name, part in plan.questions.items():
                key = f"{plan.name}:{name}"
                if only and only != key:
                    continue
                if isinstance(part, Prediction):
                    guesses = {label: work.prediction(name) for label, work in works.items()}
                    if guesses := {label: g for label, g in guesses.items() if g is not None}:
                        charts[key] = class_charts.predictions(part, guesses)
                elif isinstance(part, Play):
                    games = {label: g for label, work in works.items() if (g := work.game(name))}
                    charts[f"{key}:tension"] = class_charts.tension(part, games)
                    charts[f"{key}:bots"] = class_charts.against_bots(part, games)
        return {key: chart for key, chart in charts.items() if chart}

    def figure(self, chart: str, names: bool = False) -> "go.Figure":
        """One class chart, such as "01:first_sinking". It shows aliases, unless `names` is set."""
        import plotly.graph_objects as go

        part = str(chart).removesuffix(":tension").removesuffix(":bots")
        if chart not in (charts := self._charts(names, only=part)):
            charts = self._charts(names)
        return go.Figure(charts[words.one_of(chart, charts, N_("chart"))])

    def show(self) -> "MarkingDesk":
        """The class charts for a projector, with buttons that save the marks."""
        from forbidden_nb.course.marking.desk import MarkingDesk

        return MarkingDesk(self)

    def _csv(self) -> bytes:
        earlier = self._earlier()
        texts = ("name", "group", "files")
        rows = [row | {key: sheet.as_text(row[key]) for key in texts} for row in self.rows]
        return earlier.updated(self._students, rows, {*shipped(), *(p.name for p in self._plans)})

    def save(self) -> Path:
        """Write the marks table and the pages, and return their folder."""
        table, folder = self._csv(), self._out
        try:
            (folder / "students").mkdir(parents=True, exist_ok=True)
        except OSError as error:
            message = _("the folder {folder} can't be made ({reason})")
            raise ValueError(message.format(folder=folder, reason=error.strerror)) from None
        disk.write_atomically(folder / OURS, b"")
        if (folder / TABLE).exists() and (before := disk.read_bytes(folder / TABLE)) != table:
            disk.write_atomically(folder / "marks-before.csv", before)
        try:
            disk.write_atomically(folder / TABLE, table)
        except ValueError as error:  # Windows locks a file that Excel has open
            message = _("If the table is open in a spreadsheet, close it first. {reason}")
            raise ValueError(message.format(reason=error)) from None
        for student in self._students:
            works = {plan: self._work(student, plan) for plan in self._plans}
            page = pages.student_page(student, works)
            disk.write_atomically(folder / "students" / f"{student.alias}.html", page)
        index = pages.index_page(self._students, self._plans, self.skipped)
        disk.write_atomically(folder / "index.html", index)
        disk.write_atomically(folder / "class.html", pages.class_page(self._charts()))
        return folder

    def __repr__(self) -> str:
        verdicts = (v.status for student in self._students for v in student.verdicts.values())
        return _(
            "Students: {students}. Lessons: {lessons}. "
            "Answers for you to mark: {to_mark}. Skipped: {skipped}."
        ).format(
            students=len(self._students),
            lessons=listed(plan.name for plan in self._plans) or "–",
            to_mark=Counter(verdicts)[TO_MARK],
            skipped=len(self.skipped),
        )
