"""Finds the hand-ins in a folder, as a course site exports them, and whose each one is."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from hashlib import blake2b
from pathlib import Path

from forbidden_nb.core.files import disk
from forbidden_nb.core.words import word
from forbidden_nb.course import hand_in
from forbidden_nb.course.parts import Verdict
from forbidden_nb.locale import _

MOST_FILES = 20_000
OURS = ".forbidden-nb-marks"  # lies in each folder that marking has written


@dataclass(eq=False)
class Student:
    id: str  # the same at every marking
    data: hand_in.Data
    files: list[str]
    alias: str = ""
    notes: list[str] = field(default_factory=list)
    verdicts: dict[tuple[str, str], Verdict] = field(default_factory=dict)  # by lesson, exercise

    @property
    def name(self) -> str:
        return str(self.data["name"] or self.files[0])

    @property
    def group(self) -> str:
        return str(self.data["group"])


def collect(folder: Path) -> tuple[list[Student], list[str]]:
    """The students in order of name, and why each other file was skipped."""
    if not folder.is_dir():
        message = _("there is no folder {folder}: unzip the hand-ins into one, and name it")
        raise ValueError(message.format(folder=folder))
    skipped: list[str] = []
    found: dict[str, list[tuple[str, hand_in.Data]]] = defaultdict(list)
    for path in list(_files(folder, skipped)):
        name = path.relative_to(folder).as_posix()
        try:
            data = hand_in.from_bytes(_read(path, name), name)
            found[_identity(data, name)].append((name, data))
        except ValueError as error:
            skipped.append(str(error))
    students = [_student(identity, files) for identity, files in found.items()]
    _note_lookalikes(students)
    return sorted(students, key=lambda student: (word(student.name), student.id)), skipped


def _files(folder: Path, skipped: list[str]) -> Iterator[Path]:
    count = 0
    for place, folders, names in os.walk(folder, onerror=lambda error: skipped.append(str(error))):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith((".", "__MACOSX")) and not Path(place, name, OURS).exists()
        )
        if (count := count + len(names)) > MOST_FILES:
            message = _("{folder} holds more than {limit} files: is it the right folder?")
            raise ValueError(message.format(folder=folder, limit=MOST_FILES))
        yield from (Path(place, name) for name in sorted(names) if not name.startswith("."))


def _read(path: Path, name: str) -> bytes:
    with disk.naming(name):
        if path.suffix.lower() == ".zip":
            raise ValueError(_("unzip this file first"))
        if ".json" not in name.lower() and path.suffix.lower() not in (".txt", ".ipynb", ""):
            raise ValueError(_("this is not a hand-in: a lesson's Download button makes one"))
    return disk.read_bytes(path)


def _identity(data: hand_in.Data, file: str) -> str:
    """Two students of one name have two files with different ids, and are never merged."""
    own = data["id"] or (word(data["group"]) if data["name"] else file)
    facts = f"{word(data['name'])}\n{own}".encode("utf-8", "replace")
    return "id" + blake2b(facts, digest_size=6).hexdigest()  # a spreadsheet sees no number in it


def _student(identity: str, files: list[tuple[str, hand_in.Data]]) -> Student:
    oldest_first = sorted((data for _name, data in files), key=lambda data: data["saved"])
    student = Student(identity, reduce(hand_in.merged, oldest_first), [name for name, _d in files])
    if len(files) > 1:
        student.notes.append(_("Several files: the latest answer to each question counts."))
    if not student.data["name"]:
        student.notes.append(_("No name was typed, so the file's name stands for it."))
    return student


def _note_lookalikes(students: list[Student]) -> None:
    names = Counter(word(student.name) for student in students)
    origins = Counter(student.data["id"] for student in students)
    for student in students:
        if names[word(student.name)] > 1:
            student.notes.append(_("Another row has this name: a namesake, or a second computer."))
        if student.data["id"] and origins[student.data["id"]] > 1:
            student.notes.append(_("This file was also handed in under another name."))
