"""Runs an experiment while the kernel goes on answering clicks."""

import asyncio
import sys
import time
from collections.abc import Callable, Generator
from typing import Any, TypeVar

from forbidden_nb.experiments.running import Experiment
from forbidden_nb.widgets.guard import guard

T = TypeVar("T")

SLICE = 0.08  # seconds of work between two looks at the Stop button
REPAINT = 0.4  # seconds between two reports

_TASKS: set[asyncio.Task[None]] = set()  # Python would discard a task that nobody holds


def has_loop() -> bool:
    """Whether work can go on after a click has been answered, as it can in a notebook."""
    try:
        return asyncio.get_running_loop() is not None
    except RuntimeError:
        return False


class Job:
    """Reports its `result` at once, then as it narrows, and once more when it is over."""

    def __init__(
        self, work: Experiment[Any], report: Callable[["Job"], object], jobs: int | None = None
    ) -> None:
        self.work, self._report, self._batches = work, report, work.batches(jobs)
        self.result: Any = None
        self.fault = ""
        self.is_running = True
        self.left = work.left()
        self._began = time.monotonic()

    @property
    def progress(self) -> float:
        """The share of the work that is done."""
        return self.work.done / max(1, self.work.done + self.left)

    @property
    def seconds_left(self) -> float | None:
        spent = time.monotonic() - self._began
        return spent / self.work.done * self.left if self.work.done else None

    def start(self) -> None:
        """Begin in the background or, outside a notebook, do it all now."""
        if not has_loop():
            self.result, self.is_running = self.work.run(), False
            self._report(self)
            return
        task = asyncio.get_running_loop().create_task(self._drive())
        _TASKS.add(task)
        task.add_done_callback(_TASKS.discard)

    def stop(self) -> None:
        """Keep the result as last reported, and report no more."""
        self.is_running = False

    async def _drive(self) -> None:
        with guard(self._fail):
            while self.is_running:
                more = await self._work_until(time.monotonic() + (REPAINT if self.result else 0))
                result, left = await _aside(lambda: (self.work.result(), self.work.left()))
                if self.is_running:
                    self.result, self.left, self.is_running = result, left, more
                    self._report(self)
        await _aside(self._batches.close)

    async def _work_until(self, moment: float) -> bool:
        while more := await _aside(lambda: _advance(self._batches)):
            if not self.is_running or time.monotonic() >= moment:
                break
        return more

    def _fail(self, message: str) -> None:
        self.fault, self.is_running = message, False
        self._report(self)


def _advance(batches: Generator[None, None, None]) -> bool:
    """Work for a moment, and say whether there may be more to do."""
    until = time.monotonic() + SLICE
    return any(time.monotonic() >= until for _batch in batches)


async def _aside(step: Callable[[], T]) -> T:
    """A step may wait seconds for workers, so it gets a thread. A browser has neither."""
    if sys.platform != "emscripten":
        return await asyncio.to_thread(step)
    await asyncio.sleep(0.005)
    return step()
