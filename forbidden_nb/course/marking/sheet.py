"""The marks table. Whatever a lecturer has typed into it survives the next marking."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from forbidden_nb.core.files import disk, syntax
from forbidden_nb.core.words import word
from forbidden_nb.course.marking.collecting import Student
from forbidden_nb.locale import _

FIRST = ("alias", "name", "group", "right", "out_of", "to_mark")
RUBRIC = ("intent", "evidence", "playtest_and_revision", "clear_rules", "mark", "comment")
LAST = ("notes", "files", "id", "format")
FORMAT = 1

Row = dict[str, str]


def as_text(text: str) -> str:
    """A student's text, such that no spreadsheet takes it for a formula, a date or a number."""
    is_formula = text.lstrip().startswith(tuple("=+-@＝＋－＠"))
    is_altered = re.fullmatch(r"[\d\s.,:/%e+-]*\d[\d\s.,:/%e+-]*|true|false", text, re.IGNORECASE)
    is_plain_number = re.fullmatch("[1-9][0-9]{0,9}", text)
    return f"'{text}" if is_formula or (is_altered and not is_plain_number) else text


@dataclass
class Sheet:
    """A marks table as it was last saved, by us or by a spreadsheet."""

    columns: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    delimiter: str = ","

    def match(self, students: list[Student]) -> dict[str, Row]:
        """Each student's earlier row, by id or, for one who began a new file, by name."""
        by_id = {row["id"].strip().lower(): row for row in reversed(self.rows)}
        found = {student.id: by_id[student.id] for student in students if student.id in by_id}
        taken = {id(row) for row in found.values()}
        rows, namesakes = defaultdict(list), defaultdict(list)
        for row in self.rows:
            if id(row) not in taken:
                rows[word(row.get("name", "")), word(row.get("group", ""))].append(row)
        for student in students:
            if student.id not in found:
                namesakes[word(student.name), word(student.group)].append(student)
        for key, (student, *others) in namesakes.items():
            if not others and len(rows[key]) == 1:
                found[student.id] = rows[key][0]
        return found

    def give_aliases(self, students: list[Student]) -> None:
        """Aliases stay as they were, and their order says nothing about the names."""
        earlier, given = self.match(students), set()
        numbers = (re.fullmatch(r"S(\d{1,6})", row.get("alias", "").strip()) for row in self.rows)
        last = max((int(number[1]) for number in numbers if number), default=0)
        for student in sorted(students, key=lambda student: student.id):
            student.alias = earlier.get(student.id, {}).get("alias", "").strip()
            if not re.fullmatch(r"S\d{1,6}", student.alias) or student.alias in given:
                last += 1
                student.alias = f"S{last:02}"
            given.add(student.alias)

    def updated(
        self, students: list[Student], marked: list[Row], lessons: Collection[str]
    ) -> bytes:
        """The new file: our columns afresh, the lecturer's columns and rows as they were."""
        asked = [name for name in marked[0] if name not in FIRST + LAST]
        added = [
            name
            for name in self.columns
            if name not in FIRST + RUBRIC + LAST and name.rpartition(":")[0] not in lessons
        ]
        own = [*RUBRIC, *added]
        earlier = self.match(students)
        rows = [
            row | {name: earlier.get(student.id, {}).get(name, "") for name in own}
            for student, row in zip(students, marked, strict=True)
        ]
        taken = {id(row) for row in earlier.values()}
        for row in self.rows:
            if id(row) not in taken and (not row["id"] or any(map(row.get, own))):
                # A spreadsheet may have dropped the apostrophes that kept these as text.
                texts = {name: as_text(row.get(name, "")) for name in ("name", "group", "files")}
                rows.append(row | texts | {"notes": _("No hand-in was found for this row.")})
        columns = [*FIRST, *own, *asked, *LAST]
        text = io.StringIO()
        writer = csv.DictWriter(text, columns, extrasaction="ignore", delimiter=self.delimiter)
        writer.writeheader()
        writer.writerows(row | {"format": str(FORMAT)} for row in rows)
        return text.getvalue().encode("utf-8-sig", "replace")


def read_sheet(path: Path) -> Sheet:
    """The table in a file, or an empty one. One that can't be read stops the marking."""
    if not path.exists():
        return Sheet()
    content = disk.read_bytes(path)
    with disk.naming(path):
        text = syntax.decode(content)
        for delimiter in ",;\t|":
            try:
                lines = list(
                    csv.reader(
                        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True
                    )
                )
            except csv.Error:
                continue
            for number, line in enumerate(lines[:20]):
                if {"id", "name"} <= set(map(word, line)):
                    return _sheet(line, lines[number + 1 :], delimiter)
        message = _("the columns 'id' and 'name' can't be found: mend this table, or rename it")
        raise ValueError(message)


def _sheet(header: list[str], lines: list[list[str]], delimiter: str) -> Sheet:
    lines = [line for line in lines if any(cell.strip() for cell in line)]
    width = max(map(len, [header, *lines]))
    header, *lines = ([*line, *[""] * (width - len(line))] for line in [header, *lines])
    places: dict[str, int] = {}
    for place, typed in enumerate(header):
        name = word(typed) if word(typed) in FIRST + RUBRIC + LAST else typed.strip()
        if name or any(line[place].strip() for line in lines):
            places[name if name and name not in places else f"{name} ({place + 1})".strip()] = place
    rows = [{name: line[place] for name, place in places.items()} for line in lines]
    formats = (row.get("format", "").strip() for row in rows)
    if newer := [number for number in formats if number.isdecimal() and int(number) > FORMAT]:
        message = _("format {format} is newer than this release reads: update forbidden-nb")
        raise ValueError(message.format(format=newer[0]))
    return Sheet(list(places), rows, delimiter)
