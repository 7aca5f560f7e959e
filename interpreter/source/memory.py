"""Spares Python needless work on memory, while it makes many objects or recurs deeply."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

_Result = TypeVar("_Result")


@contextmanager
def collector_paused() -> Iterator[None]:
    """It would rescan the growing data many times over, and find no garbage."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def with_roomy_stack(work: Callable[[], _Result]) -> _Result:
    """CPython maps and unmaps 16 KB of frames each time that a recursion crosses such a block.

    This frame asks for just over half a megabyte, and the rest of that megabyte serves its calls.
    """
    return work()


with_roomy_stack.__code__ = with_roomy_stack.__code__.replace(co_stacksize=1 << 16)
