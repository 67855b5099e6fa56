"""One guard around every handler. Without it, an error in a click shows nowhere."""

import logging
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from forbidden_nb.locale import _

# ipywidgets swallows whatever a handler raises, so the tests look here instead.
FAULTS: deque[Exception] = deque(maxlen=20)

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


@contextmanager
def guard(show: Callable[[str], object], expected: type[Exception] = ValueError) -> Iterator[None]:
    """Pass an error's message to `show` instead of raising it.

    An `expected` error is the user's to mend. Any other is ours, and is kept in FAULTS.
    """
    try:
        yield
    except expected as error:
        show(str(error))
    except Exception as error:
        FAULTS.append(error)
        _log.exception("A widget's handler failed")
        message = _("Something went wrong, but nothing is lost. {kind}: {error}")
        show(message.format(kind=type(error).__name__, error=error))
