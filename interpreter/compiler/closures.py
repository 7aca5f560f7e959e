"""The simplest closures, which the compiler can recognise, and so fold away or read in place."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from operator import eq, ne
from typing import Any, TypeVar

from rulewright.interpreter.model.errors import CommandError
from rulewright.interpreter.runtime.compiled_rulebook import Closure, Frame
from rulewright.interpreter.runtime.transaction import Transaction

VARIES: Any = object()
_Key = TypeVar("_Key")


def constant(value: Any) -> Closure:
    return marked(lambda run, frame: value, value=value, is_steady=True)


def local(slot: int) -> Closure:
    return marked(lambda run, frame: frame[slot], slot=slot, place=(slot, None), is_steady=True)


def part(record: Closure, name: str) -> Closure:
    """One field of a record, which cannot be missing."""
    if (slot := slot_of(record)) is not None:
        return marked(lambda run, frame: frame[slot][name], place=(slot, name), is_steady=True)
    return folded(lambda run, frame: record(run, frame)[name], record)


def stored(who: Closure, name: str) -> Closure:
    """One field of a character, as the state holds it."""
    slot, key = place_of(who)
    if slot is None:
        return lambda run, frame: run.state[who(run, frame), name]
    field = slot, key, name
    if key:
        return marked(lambda run, frame: run.state[frame[slot][key], name], field=field)
    return marked(lambda run, frame: run.state[frame[slot], name], field=field)


def marked(closure: Closure, **marks: Any) -> Closure:
    vars(closure).update(marks)
    return closure


def value_of(closure: Closure) -> Any:
    """What a closure always gives, or `VARIES`."""
    return getattr(closure, "value", VARIES)


def slot_of(closure: Closure) -> int | None:
    return getattr(closure, "slot", None)


def place_of(closure: Closure) -> tuple[int | None, str | None]:
    """The slot that it reads, if that is all it does; and the field of a record there, if any."""
    return getattr(closure, "place", (None, None))


def is_steady(closure: Closure) -> bool:
    """Whether it cannot fail, and gives one value however often and however late it is run."""
    return hasattr(closure, "is_steady")


def by_source(
    parts: Iterable[tuple[_Key, Closure]],
) -> tuple[list[tuple[_Key, int]], list[tuple[_Key, Closure]]]:
    """The slots of those that only copy one, and the rest."""
    slots = [(key, each, slot_of(each)) for key, each in parts]
    copied = [(key, slot) for key, _, slot in slots if slot is not None]
    return copied, [(key, each) for key, each, slot in slots if slot is None]


def folded(closure: Closure, *parts: Closure) -> Closure:
    """A constant, if the parts are; `closure` may use its arguments only to run them."""
    if all(value_of(each) is not VARIES for each in parts):
        # A fault is left for the run that comes to it.
        with suppress(CommandError):
            return constant(closure(None, []))
    return closure


def applied_to(function: Callable[[Any, Any], Any], left: Closure, right: Closure) -> Closure:
    """A function that cannot fail, of two operands, each read in place where that can be done."""
    (slot, key), other, value = place_of(left), slot_of(right), value_of(right)
    if value is VARIES:
        if other is not None and slot is not None and not key:
            return lambda run, frame: function(frame[slot], frame[other])
        if other is not None:
            return lambda run, frame: function(left(run, frame), frame[other])
        if (known := value_of(left)) is not VARIES:
            return lambda run, frame: function(known, right(run, frame))
        if slot is None:
            return lambda run, frame: function(left(run, frame), right(run, frame))
        if key:
            return lambda run, frame: function(frame[slot][key], right(run, frame))
        return lambda run, frame: function(frame[slot], right(run, frame))
    if hasattr(left, "field"):
        owner, inside, name = left.field
        if inside:
            return lambda run, frame: function(run.state[frame[owner][inside], name], value)
        if function is eq:
            return lambda run, frame: run.state[frame[owner], name] == value
        if function is ne:
            return lambda run, frame: run.state[frame[owner], name] != value
        return lambda run, frame: function(run.state[frame[owner], name], value)
    if slot is None:
        return folded(lambda run, frame: function(left(run, frame), value), left)
    if key:
        return lambda run, frame: function(frame[slot][key], value)
    return lambda run, frame: function(frame[slot], value)


def negated(test: Closure) -> Closure:
    return marked(folded(lambda run, frame: not test(run, frame), test), opposite=test)


def polarity(test: Closure) -> tuple[Closure, bool]:
    """A test without its `not`, and the value that then makes it hold."""
    holds = True
    while hasattr(test, "opposite"):
        test, holds = test.opposite, not holds
    return test, holds


def chosen_by(test: Closure, then: Closure, otherwise: Closure) -> Closure:
    test, holds = polarity(test)
    then, otherwise = (then, otherwise) if holds else (otherwise, then)
    if (known := value_of(test)) is not VARIES:
        return then if known else otherwise
    if (usual := value_of(otherwise)) is not VARIES:
        return lambda run, frame: then(run, frame) if test(run, frame) else usual
    return lambda run, frame: then(run, frame) if test(run, frame) else otherwise(run, frame)


def or_else(wanted: Closure, fallback: Closure) -> Closure:
    slot, key = place_of(wanted)
    if slot is not None and key:
        return lambda run, frame: fallback(run, frame) if (x := frame[slot][key]) is None else x
    return lambda run, frame: fallback(run, frame) if (x := wanted(run, frame)) is None else x


def joined(first: Closure, second: Closure, decisive: bool) -> Closure:
    """`or` where true is `decisive`, and `and` where false is; a chain of them is one closure."""
    if (known := value_of(first)) is not VARIES:
        return first if known == decisive else second
    links: list[tuple[Closure, bool]] = []
    for test in (first, second):
        bare, holds = polarity(test)
        is_alike = getattr(test, "decisive", None) is decisive
        links += vars(test)["links"] if is_alike else [(bare, holds == decisive)]
    return _chain(links, decisive)


def _chain(links: list[tuple[Closure, bool]], decisive: bool) -> Closure:
    """It is `decisive` as soon as a test gives the value that goes with it."""
    (first, first_ending), (second, second_ending), *rest = links

    def pair(run: Transaction, frame: Frame) -> bool:
        is_ended = first(run, frame) is first_ending or second(run, frame) is second_ending
        return is_ended is decisive

    def chain(run: Transaction, frame: Frame) -> bool:
        for test, ending in links:
            if test(run, frame) is ending:
                return decisive
        return not decisive

    return marked(chain if rest else pair, decisive=decisive, links=links)
