"""In a notebook, a student's mistake shows as one sentence, not as a page of our code."""

import dis
import sys
from types import TracebackType
from typing import Any


def shorten_tracebacks() -> None:
    """Take effect if this is a notebook, and if nobody else has asked to show its errors."""
    shell = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
    if shell is not None and not shell.custom_exceptions:
        shell.set_custom_exc((ValueError,), _show)


def _show(shell: Any, kind: type, error: ValueError, trace: TracebackType, **_options: Any) -> None:
    if _is_our_refusal(error, trace):
        vars(error)["_render_traceback_"] = lambda: [f"{kind.__name__}: {error}"]
    shell.showtraceback((kind, error, trace))
    vars(error).pop("_render_traceback_", None)  # %tb still shows everything


def _is_our_refusal(error: ValueError, trace: TracebackType) -> bool:
    """A fault of ours, or one in a student's own bot, keeps its traceback."""
    while trace.tb_next:
        trace = trace.tb_next
    frame = trace.tb_frame
    return (
        frame.f_globals.get("__name__", "").startswith("forbidden_nb.")
        and dis.opname[frame.f_code.co_code[trace.tb_lasti]] == "RAISE_VARARGS"
        and isinstance(error.__cause__, ValueError | OSError | None)
    )
