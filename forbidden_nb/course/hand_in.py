"""The one file that holds all of a student's work. Nothing here draws."""

import copy
import itertools
import json
import re
import secrets
import threading
import time
from pathlib import Path
from typing import Any

from forbidden_nb.core import words
from forbidden_nb.core.files import disk, records, syntax
from forbidden_nb.locale import N_, _

FILE = "hand-in.json"
FORMAT = 1
SECTIONS = ("predictions", "answers", "reflections", "games", "variants")
LONGEST_NAME = 100
LONGEST_REFLECTION = 20_000

Data = dict[str, Any]


def blank() -> Data:
    return {"format": FORMAT, "kind": "hand-in", "name": "", "group": "", "lessons": {}}


def from_bytes(content: bytes, name: str) -> Data:
    """A hand-in file's content, with its shape checked. What the answers hold is not."""
    with disk.naming(name):
        data = _table(syntax.read_data(content)[0], "hand-in")
        if "nbformat" in data:
            raise ValueError(_("this is a notebook: the hand-in is made by its Download button"))
        if words.word(data.get("kind")) != "hand_in":
            raise ValueError(_("this is not a hand-in: a lesson's Download button makes one"))
        records.check_format(data.get("format"), FORMAT)
        lessons = {
            key.strip(): _sections(work, key)
            for key, work in _table(data.get("lessons"), "lessons", tidy=False).items()
        }
        texts = {key: _line(data.get(key), key) for key in ("name", "group", "saved", "id")}
        return blank() | texts | {"lessons": lessons}


def _table(value: object, name: str, tidy: bool = True) -> Data:
    table = words.any_table(value, name)
    return {key.strip().lower() if tidy else key: item for key, item in table.items()}


def _sections(work: object, lesson: str) -> Data:
    sections = words.table_of(work, lesson, SECTIONS, N_("key"))
    return {key: _table(entries, key, tidy=False) for key, entries in sections.items()}


def _line(value: object, name: str) -> str:
    if isinstance(value, list | dict):
        message = _("{name} must be a text, not {value}")
        raise ValueError(message.format(name=name, value=words.quoted(value)))
    text = " ".join(str("" if value is None else value).split())
    return "".join(letter for letter in text if letter.isprintable())[:LONGEST_NAME]


def to_bytes(data: Data) -> bytes:
    text = json.dumps(data, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    return f"{text}\n".encode("utf-8", "replace")


def merged(older: Data, newer: Data) -> Data:
    """All that is in either hand-in. Where both have an entry, the newer one's."""
    lessons = copy.deepcopy(older["lessons"])
    for lesson, sections in newer["lessons"].items():
        for section, entries in sections.items():
            lessons.setdefault(lesson, {}).setdefault(section, {}).update(entries)
    return older | {key: value for key, value in newer.items() if value} | {"lessons": lessons}


class HandIn:
    """The file in one folder. Several notebooks share it, so each change starts by reading it."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        self.trouble = ""  # what the student should know about the file
        self._data = blank()
        self._seen: bytes | None = None  # the file as we last read or wrote it
        self._is_broken = self._is_unsaved = False
        self._lock = threading.RLock()

    @property
    def data(self) -> Data:
        with self._lock:
            self._catch_up()
            return self._data

    def get(self, lesson: str, section: str, name: str) -> Any:
        return self.data["lessons"].get(lesson, {}).get(section, {}).get(name)

    def put(self, lesson: str, section: str, name: str, value: object) -> None:
        with self._lock:
            if self.get(lesson, section, name) != value:
                self._data["lessons"].setdefault(lesson, {}).setdefault(section, {})[name] = value
                self._write()

    def sign(self, key: str, text: str) -> None:
        """Set the "name" or the "group"."""
        with self._lock:
            self.data[key] = _line(text, key)
            self._write()

    def download(self) -> tuple[str, bytes]:
        with self._lock:
            name = "-".join(["hand-in", *re.findall(r"\w+", self.data["name"][:40])])
            return f"{name}.json", to_bytes(self._data)

    def open(self, name: str, content: bytes) -> None:
        """Go on from a downloaded hand-in. Another student's is not mixed with this one."""
        opened = from_bytes(content, name)
        with self._lock:
            own = self.data
            is_same_student = words.word(own["name"]) in ("", words.word(opened["name"]))
            if own["lessons"]:
                self._set_aside()
            if is_same_student:
                pair = sorted([own, opened], key=lambda data: data.get("saved", ""))
                both = merged(*pair) if own["name"] else merged(own, opened)
                opened = both | {"id": opened["id"]}
            self._data = opened
            self._write()

    def _catch_up(self) -> None:
        try:
            content = disk.read_bytes(self.path) if self.path.exists() else None
            if content is not None and content != self._seen:
                self._seen = content
                found = from_bytes(content, FILE)
                self._data = merged(found, self._data) if self._is_unsaved else found
                self._is_broken, self.trouble = False, ""
            elif content is None and self._seen is not None:  # deleted, to start afresh
                self._data, self._seen, self._is_broken, self.trouble = blank(), None, False, ""
        except (ValueError, OSError) as error:
            message = _("Your hand-in can't be read, so it will be set aside. {reason}")
            self._is_broken, self.trouble = True, message.format(reason=error)

    def _set_aside(self) -> None:
        """Keep the file under another name."""
        names = (self.path.with_name(f"hand-in-earlier-{n}.json") for n in itertools.count(1))
        if self.path.exists():
            self.path.rename(next(name for name in names if not name.exists()))
        self._seen, self._is_broken = None, False

    def _write(self) -> None:
        self._data["saved"] = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        # Marking tells a student's second file from a namesake's by this.
        self._data["id"] = self._data.get("id") or secrets.token_hex(6)
        content = to_bytes(self._data)
        try:
            disk.check_size(len(content))
            if self._is_broken:
                self._set_aside()
            disk.write_atomically(self.path, content)
            self._seen, self._is_unsaved, self.trouble = content, False, ""
        except (ValueError, OSError) as error:
            message = _("Your work can't be saved here: download it before you close. {reason}")
            self._is_unsaved, self.trouble = True, message.format(reason=error)
