"""The frame that every editor shares: one variant, pages that change it, a table, and files."""

from __future__ import annotations

import os
import re
import threading
from collections.abc import Callable, Collection
from typing import Any, ClassVar

import ipywidgets

from forbidden_nb import files
from forbidden_nb.core.game import Game
from forbidden_nb.core.roles import Power, read_powers
from forbidden_nb.core.rules import Rules
from forbidden_nb.experiments import changes
from forbidden_nb.experiments.trials import read_rules
from forbidden_nb.games import new_game
from forbidden_nb.island.rules import IslandRules
from forbidden_nb.locale import _, follow_language, name_of
from forbidden_nb.widgets.controls import FONT, button
from forbidden_nb.widgets.editors.page import Page
from forbidden_nb.widgets.editors.trial import QuickTrial
from forbidden_nb.widgets.elements import Node, html
from forbidden_nb.widgets.guard import guard
from forbidden_nb.widgets.language import language_switch
from forbidden_nb.widgets.screen import SCRIPT, Screen, asset
from forbidden_nb.widgets.table.widget import Table
from forbidden_nb.widgets.transfer import DownloadButton, OpenButton

STYLES = (
    "screen.css",
    "table/table.css",
    "lab/lab.css",
    "editors/editor.css",
    "editors/rule_sheet/rule_sheet.css",
)


class EditorScreen(Screen):
    _esm = asset("editors/editor.js") + SCRIPT
    _css = "".join(map(asset, STYLES))


class Editor(ipywidgets.VBox):  # type: ignore[misc]
    """Pages over one variant."""

    _page_types: ClassVar[tuple[type[Page], ...]]

    def __init__(
        self,
        rules: Any = None,
        on_change: Callable[[Rules], object] | None = None,
        powers: Collection[Power] = (),
    ) -> None:
        powers = read_powers(powers)
        if on_change is not None and not callable(on_change):
            raise ValueError(_("on_change must be a function. Name your powers: powers=[knight]."))
        if isinstance(rules, str | os.PathLike):
            rules = files.load(rules, powers)
        self._powers = {power.name: power for power in powers}
        self._on_change, self._fault = on_change, ""
        self._pages = {kind.name: kind(self) for kind in self._page_types}
        self._page = next(iter(self._pages.values()))
        self._deal: Game[Any] | None = None
        self._table: Table | None = None
        self._trial = QuickTrial(self._update)
        self._lock = threading.RLock()  # JupyterLab may deliver a click while a cell runs
        self._take(IslandRules() if rules is None else rules)
        self._screen = EditorScreen(self._click)
        self._save = DownloadButton("", self._rules_file)
        self._save_page = DownloadButton("", self._page_file)
        self._open = OpenButton("", self._opened)
        self._files = ipywidgets.HBox().add_class("fnb-ed-files")
        self._switch = language_switch()
        super().__init__([self._screen])
        self._repaint()
        follow_language(self._repaint)

    @property
    def rules(self) -> Any:
        """The variant as it now stands. Set it to edit another."""
        return self._rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        with self._lock:
            self._take(read_rules(rules))
            self._update(lambda: None)

    @property
    def game(self) -> Any:
        """The position that was set up, or else a deal of the variant. Play plays this object."""
        if self._table:
            return self._table.game
        starts = (page.start() for page in self._pages.values())
        return next(filter(None, starts), None) or self._dealt()

    def __repr__(self) -> str:
        about = self.rules.title or changes.summary(self.rules)
        return f"{type(self).__name__}({name_of(self.rules._game)}, {about})"

    def close(self) -> None:
        if trial := getattr(self, "_trial", None):
            trial.stop()
        super().close()

    @property
    def _is_guest(self) -> bool:
        """Whether a host, such as the rule lab, runs, plays and saves. It knows no position."""
        return bool(self._on_change) and not self._page.start()

    def _dealt(self) -> Game[Any]:
        if self._deal is None or self._deal.rules != self._rules:
            self._deal = new_game(self._rules)
        return self._deal

    def _take(self, found: Any) -> None:
        """Edit other rules, or a game."""
        rules = found.rules if isinstance(found, Game) else read_rules(found)
        pages = [page for page in self._pages.values() if rules._game in page.games]
        if not pages:
            raise ValueError(_("Only the Island has layouts: give IslandRules, or no rules."))
        self._rules, self._table = rules, None
        self._page = self._page if self._page in pages else pages[0]
        self._powers |= {p.name: p for own in rules._own_powers.values() for p in own}
        if isinstance(found, Game):
            for page in pages:
                page.take(found)
            self._page = self._pages.get("position", self._page)

    def _change(self, **fields: Any) -> None:
        self._rules = self._rules.but(**fields)
        if self._on_change:
            self._on_change(self._rules)

    def _click(self, click: str) -> None:
        verb, *words = click.split(":", 2)  # what was typed comes last, and may hold colons
        answer = getattr(self._page, f"on_{verb}", None) or getattr(self, f"_on_{verb}", None)
        self._fault = ""
        # A second click on a button that has just gone must do nothing.
        self._update(lambda: answer and answer(*words))

    def _repaint(self) -> None:
        self._update(lambda: None)

    def _update(self, change: Callable[[], object]) -> None:
        """Make a change under the guard, and repaint."""
        with self._lock:
            with guard(lambda fault: setattr(self, "_fault", fault)):
                change()
            with guard(self._screen.complain):
                self._paint()

    def _paint(self) -> None:
        if self._table:
            back = button("back", _("← Back to the editor"), data_focus="")
            bar = html(".table.lab-bar", back, button("again", _("Start again")), style=FONT)
            self._screen.paint(bar)
            self.children = [self._screen, self._table]
            return
        picture, side, figure = self._page.view()
        message = self._fault[:1].upper() + self._fault[1:300]
        fault = html("p.ed-fault", message, role="alert") if message else None
        foot, result = self._foot(), self._trial.view()
        under, beside = (result, None) if self._page.is_crowded else (None, result)
        main = html(".ed-main", self._tabs(), picture, under, fault)
        aside = html(".ed-side", html(".ed-body", *side), beside, foot)
        self._screen.paint(html(".table.lab.editor", main, aside, style=FONT), figure)
        self._show_files()

    def _tabs(self) -> Node | None:
        tabs = [
            button(f"page:{name}", _(page.label), page is self._page)
            for name, page in self._pages.items()
            if self._rules._game in page.games
        ]
        return html(".tabs", *tabs) if len(tabs) > 1 else None

    def _foot(self) -> Node:
        if self._is_guest:
            return html(".ed-foot", *self._page.buttons())
        is_ready = not self._page.problem()
        baseline = self._page.baseline()
        self._trial.keep_only((self._rules, baseline[0]) if baseline and is_ready else None)
        run = self._trial.button(is_ready) if baseline else None
        play = button("play", _("Play this"), usable=is_ready, look="primary")
        return html(".ed-foot", *self._page.buttons(), run, play)

    def _show_files(self) -> None:
        own = self._page.download()
        self._save.label, self._open.label = _("Download the rules file"), _("Open a file")
        self._save_page.label = own[0] if own else ""
        shared = [] if self._is_guest else [self._save, self._open]
        self._files.children = [*([self._save_page] if own else []), *shared, self._switch]
        self.children = [self._screen, self._files]

    def _file_name(self, suffix: str, title: str = "") -> str:
        words = re.findall(r"\w+", (title or self._rules.title).lower())
        return ("-".join(words)[:60] or f"my-{self._rules._game}") + suffix

    def _check_ready(self) -> None:
        if problem := self._page.problem():
            raise ValueError(problem)

    def _rules_file(self) -> tuple[str, bytes]:
        self._check_ready()
        return self._file_name(".toml"), files.to_bytes(self.rules)

    def _page_file(self) -> tuple[str, bytes]:
        own = self._page.download()
        return own[1]() if own else self._rules_file()

    def _opened(self, name: str, content: bytes) -> None:
        found, warning = files.from_bytes(content, name, list(self._powers.values()))
        self._take(found)
        self._fault = warning
        self._update(lambda: None)

    def _on_page(self, name: str) -> None:
        self._page = self._pages[name]

    def _on_simulate(self) -> None:
        self._check_ready()
        if baseline := self._page.baseline():
            self._trial.run(self._rules, *baseline)

    def _on_stop(self) -> None:
        self._trial.stop()

    def _on_play(self) -> None:
        self._check_ready()
        self._trial.stop()
        self._table = Table(self._page.start() or self._dealt())

    def _on_again(self) -> None:
        if self._table:
            game = self._table.game
            while game._actions:
                game.undo()
            game._aids = {}
            self._table = Table(game)

    def _on_back(self) -> None:
        self._table = None
