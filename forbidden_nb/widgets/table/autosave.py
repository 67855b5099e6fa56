"""Keeps every game that is played at a table in a file of its own. Nothing here draws."""

import os
import secrets
import time
import weakref
from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from forbidden_nb.core.files import disk, records, syntax
from forbidden_nb.core.roles import Power
from forbidden_nb.games import GAMES
from forbidden_nb.locale import _, name_of

FOLDER = "saved-games"
SETTING = "FORBIDDEN_NB_AUTOSAVE"  # an environment variable: another folder, or "off"
LISTED = 40  # only the newest files are looked at, so a full folder never slows a table down


def folder() -> Path | None:
    """Where games are kept, or None if saving is switched off."""
    setting = os.environ.get(SETTING, "").strip() or FOLDER
    if setting.lower() == "off":
        return None
    try:
        return Path(setting).expanduser().absolute()
    except OSError:  # the notebook's own folder is gone; the first save will say so
        return Path(setting)


def file_name(game: Any) -> str:
    """A name that sorts by time, and that no other game has."""
    return f"{game.rules._game}-{time.strftime('%Y-%m-%d-%H%M')}-{secrets.token_hex(3)}.json"


def own_powers(game: Any) -> list[Power]:
    """The user's powers in a game's rules: a file of that variant can't be opened without them."""
    return list({p for role in game.rules.roles.values() for p in role.powers if type(p) is Power})


class Saved(NamedTuple):
    """A saved game, as far as a list needs to know it."""

    path: Path
    written: float
    game: str
    actions: int
    is_over: bool
    table: object  # the mark of the table that it was played at

    def __str__(self) -> str:
        text = _("{game}, {time}, actions played: {count}")
        if self.is_over:
            text = _("{game}, {time}, finished, actions played: {count}")
        written = time.strftime("%Y-%m-%d %H:%M", time.localtime(self.written))
        return text.format(game=name_of(self.game), time=written, count=self.actions)


def saved_games(place: Path | None) -> Iterator[Saved]:
    """The games in a folder, newest first. Other files are passed over."""
    dated = []
    with suppress(OSError):
        for path in place.glob("*.json") if place else ():
            with suppress(OSError):
                dated.append((path.stat().st_mtime, path))
    for written, path in sorted(dated, reverse=True)[:LISTED]:
        try:
            data, _text = syntax.read_data(disk.read_bytes(path))
            is_over, table = "outcome" in data["position"], data.get("notes", {}).get("table")
            if data["game"] in GAMES:
                yield Saved(path, written, data["game"], len(data["actions"]), is_over, table)
        except (ValueError, LookupError, TypeError, AttributeError):
            continue


class _File(NamedTuple):
    path: Path
    content: bytes  # as this Python last read or wrote it


# Not kept on the game, so that a copy of it gets a file of its own.
_FILES: weakref.WeakKeyDictionary[Any, _File] = weakref.WeakKeyDictionary()


def file_of(game: Any) -> Path | None:
    """The file that a game is being kept in."""
    return _FILES[game].path if game in _FILES else None


def carry_on(game: Any, path: Path) -> None:
    """Have a game that was just read from a file go on in that file."""
    _FILES[game] = _File(path, disk.read_bytes(path))


class Autosave:
    """One table's saving."""

    def __init__(self, game: Any) -> None:
        self.folder = folder()
        self.failure = ""  # why the last save failed, until one succeeds
        self.mark = {"for": _fingerprint(game), "seed": game.seed}
        self._watch(game)

    def _watch(self, game: Any) -> None:
        self._game, self._kept = game, (game._state, game._aids, game._notes)

    def keep(self, game: Any) -> None:
        """Save the game on the table, if it has changed since it came there."""
        if game is not self._game:
            self.failure = ""
        elif self.folder and self._has_changed():
            try:
                self._write(self.folder)
                self.failure = ""
            except ValueError as error:
                self.failure = str(error)
        self._watch(game)

    def _has_changed(self) -> bool:
        game, (state, *record) = self._game, self._kept
        if game._state is not state:
            return True
        return game in _FILES and record != [game._aids, game._notes]

    def _write(self, place: Path) -> None:
        game = self._game
        data = records.game_to_data(game)
        data["notes"]["table"] = self.mark
        content = syntax.to_json(data)
        path = _FILES[game].path if _is_untouched(game) else place / file_name(game)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            message = _("the folder {folder} can't be made ({reason})")
            raise ValueError(message.format(folder=place, reason=error.strerror)) from None
        disk.write_atomically(path, content)
        _FILES[game] = _File(path, content)

    def left_unfinished(self) -> Saved | None:
        """The game last played at a table like this one, unless it was played to its end."""
        if self._game in _FILES:  # the cell was run again, and its game is still here
            return None
        alike = None
        for saved in saved_games(self.folder):
            if saved.table == self.mark:
                alike = saved
                break
            # A table with a random deal has another seed after each Run All.
            if isinstance(saved.table, dict) and saved.table.get("for") == self.mark["for"]:
                alike = alike or saved
        return alike if alike and alike.actions and not alike.is_over else None

    def take_over(self, saved: Any) -> bool:
        """Carry a saved game on in the table's own game object, if that is an earlier moment of it.

        The notebook's `game` then shows the clicks, as it did before the kernel was restarted.
        """
        game = self._game
        starts = [(g.rules, g._write_position(g._states[0])) for g in (game, saved)]
        is_earlier = starts[0] == starts[1] and saved.history[: len(game.history)] == game.history
        if is_earlier and saved in _FILES and game not in _FILES:
            vars(game).update(vars(saved))
            _FILES[game] = _FILES.pop(saved)
            self._watch(game)
            return True
        return False


def _is_untouched(game: Any) -> bool:
    """Whether a game's file is as we left it. If another notebook has it now, we start anew."""
    try:
        return game in _FILES and disk.read_bytes(_FILES[game].path) == _FILES[game].content
    except ValueError:
        return False


def _fingerprint(game: Any) -> str:
    """What stays the same about a table's first game, however often its cell is run."""
    start = None if game._is_dealt else game._write_position(game._states[0])
    facts = {"rules": game.rules._as_file(), "start": start}
    return blake2b(syntax.to_json(facts), digest_size=6).hexdigest()
