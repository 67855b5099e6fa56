"""The table's files: saving as it goes, offering a game back, Download and Open."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import ipywidgets

from forbidden_nb import files
from forbidden_nb.core.files import disk
from forbidden_nb.locale import N_, _
from forbidden_nb.widgets.elements import Node
from forbidden_nb.widgets.guard import guard
from forbidden_nb.widgets.language import worded
from forbidden_nb.widgets.table import autosave
from forbidden_nb.widgets.table.controller import Button
from forbidden_nb.widgets.table.game_picker import GamePicker
from forbidden_nb.widgets.table.plugins.parts import banner
from forbidden_nb.widgets.table.view import View
from forbidden_nb.widgets.transfer import DownloadButton

if TYPE_CHECKING:
    from forbidden_nb.widgets.table.widget import Table

FILES, RESUME, DISMISS = "files:panel", "files:resume", "files:dismiss"


class TableFiles:
    """Plugs into one table."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.autosave = autosave.Autosave(table.game)
        self.offer = self.autosave.left_unfinished()
        self._offered_at = table.game._state  # once play moves on from here, the offer goes
        self._failure_seen = False
        self._powers = autosave.own_powers(table.game)
        table._more.append(lambda _table: [Button(FILES, _("Download or open a game"))])
        table._banners.append(self._banner)
        table._handlers |= {
            FILES: lambda _table: table._show_panel(self._panel(), alone=True),
            RESUME: lambda _table: self._resume(),
            DISMISS: lambda _table: self._dismiss(),
        }

    def keep(self) -> None:
        """Save whatever has changed."""
        self.autosave.keep(self.table.game)
        if self.table.game._state is not self._offered_at:
            self.offer = None
        if not self.autosave.failure:
            self._failure_seen = False

    def stand_alone(self) -> None:
        """Offer no game back here, and let no other table offer this one."""
        self.offer, self.autosave.mark = None, {}

    def _banner(self, view: View) -> Node | None:
        if self.autosave.failure and not self._failure_seen:
            text = _("This game can't be saved here. Play on, and download it to keep it.")
            buttons = [Button(FILES, _("Download"), primary=True), Button(DISMISS, _("OK"))]
        elif self.offer:
            text = _("You left a game unfinished: {game}.").format(game=self.offer)
            buttons = [Button(RESUME, _("Continue it"), primary=True), Button(DISMISS, _("No"))]
        else:
            return None
        return banner(view, text, *buttons)

    def where(self) -> str:
        """Where the game is kept, or why it is not."""
        if self.autosave.failure:
            return _("Saving failed: {reason}").format(reason=self.autosave.failure)
        if not self.autosave.folder:
            return _("Games are not saved by themselves here.")
        if path := autosave.file_of(self.table.game):
            text = _("Saved after every action, as {file}.")
            return text.format(file=Path(path.parent.name, path.name))
        text = _("From its next action on, this game is saved in the folder {folder}.")
        return text.format(folder=self.autosave.folder.name)

    def _dismiss(self) -> None:
        self.offer, self._failure_seen = None, bool(self.autosave.failure)

    def _resume(self) -> None:
        offer, self.offer = self.offer, None
        if offer:
            with guard(self.table._complain):
                content = disk.read_bytes(offer.path)
                game, warning = files.game_from_bytes(content, offer.path.name, self._powers)
                self._put(game, warning, offer.path)

    def _put(self, game: Any, warning: str, path: Path | None) -> None:
        if path and not warning:  # a history that no longer replays is left as it is
            autosave.carry_on(game, path)
        if self.autosave.take_over(game):
            self.table._controller.catch_up()
            self.table._show_panel(None)
        else:
            self.table._open(game)
        self.table._controller.notice = warning

    def _download(self) -> tuple[str, bytes]:
        with self.table._lock:
            return autosave.file_name(self.table.game), files.to_bytes(self.table.game)

    def _panel(self) -> Any:
        table = self.table
        back = worded(ipywidgets.Button(button_style="primary"), description=N_("Back to the game"))
        back.on_click(lambda _button: table._show_panel(None))
        rows = [
            worded(ipywidgets.Label(), value=N_("This game")).add_class("fnb-form-title"),
            worded(ipywidgets.Label(), value=self.where).add_class("fnb-form-note"),
            DownloadButton(N_("Download this game"), self._download),
            worded(ipywidgets.Label(), value=N_("Another game")).add_class("fnb-form-title"),
            GamePicker(lambda *found: table._update(lambda: self._put(*found)), self._powers),
            back,
        ]
        return ipywidgets.VBox(rows, layout={"grid_gap": "10px"}).add_class("fnb-form")
