"""Values that are plainly not meant: those outside `min` and `max`, and a bonus that replaces."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.interpreter.model import ir
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.symbols import Condition, Field, Preset, Role, Value
from rulewright.interpreter.model.values import show
from rulewright.interpreter.source.diagnostics import Diagnostic
from rulewright.interpreter.tools.lint.codes import finding
from rulewright.interpreter.tools.lint.ranges.declared import DeclaredRanges, listed_values
from rulewright.interpreter.tools.lint.ranges.values import ANYTHING, Range
from rulewright.interpreter.tools.lint.subject import Subject


def check(subject: Subject) -> Iterator[Diagnostic]:
    for symbol in subject.book.symbols():
        if isinstance(symbol, Value):
            yield from _declaration(subject, symbol)
        elif isinstance(symbol, Preset):
            yield from _preset(subject, symbol)
        elif isinstance(symbol, Condition):
            yield from _modifiers(symbol)
    yield from check_bodies(subject)


def check_bodies(subject: Subject) -> Iterator[Diagnostic]:
    for value, given in _stored(subject):
        if value.is_bounded:
            yield from _outside(subject, value, given, subject.declared.limits(value), "this")


def _declaration(subject: Subject, value: Value) -> Iterator[Diagnostic]:
    lowest, highest = limits = subject.declared.limits(value)
    if value.maximum and lowest.low > highest.high:
        message = f"the `min` of `{value.name}` is {lowest}, but its `max` is {highest}"
        span = (value.minimum or value.maximum).value.span
        yield finding("impossible-bounds", message, span, "`min` is the lower of the two")
    elif value.allowed and listed_values(value) == ():
        message, hint = f"`{value.name}` has no `values`", "list some, or remove the key"
        yield finding("impossible-bounds", message, value.allowed.value.span, hint)
    elif value.default:
        yield from _outside(subject, value, value.default.value, limits, "the default")


def _modifiers(condition: Condition) -> Iterator[Diagnostic]:
    for name, (whole, _, _) in condition.modifies.items():
        # What is done to one entry of a map is checked into a map of that entry alone.
        maps = (n for n in ir.walk(whole) if isinstance(n, ir.Operation) and n.operator is Op.MAP)
        entries = [n.operands[1] for n in maps if len(n.operands) == 2 and n.span.text[:1] != "{"]
        for value in [whole, *entries]:
            if isinstance(value, ir.Constant) and value.span.text.startswith("+"):
                message = f"this sets `{name}` to {value.value}, rather than adding to it"
                hint = f"write `value + {value.value}` to add, or `{value.value}` to set it"
                yield finding("bonus-replaces", message, value.span, hint)


def _preset(subject: Subject, preset: Preset) -> Iterator[Diagnostic]:
    starting = DeclaredRanges(subject, preset)
    for name, _, formula in preset.settings:
        field, what = preset.kind.fields[name], f"`{preset.name}`'s value"
        lowest, highest = starting.limits(field)
        if field.sets and all(other != field.sets for other, _, _ in preset.settings):
            highest = ANYTHING
        yield from _outside(subject, field, formula.value, (lowest, highest), what, True)


def _stored(subject: Subject) -> Iterator[tuple[Value, ir.Expression]]:
    """What code puts where going out of bounds refuses the command; a resource just stops."""
    for call in subject.every(ir.Call):
        yield from ((call.procedure.parameters[name], value) for name, value in call.arguments)
    for apply in subject.every(ir.Apply):
        if given := apply.condition:
            takes = given.parameters | (given.instance.fields if given.instance else {})
            yield from ((takes[n], v) for n, v in apply.arguments + apply.settings if n in takes)
    for new in subject.every(ir.New):
        settings = ((new.kind.fields[name], value) for name, _, value in new.settings)
        yield from ((field, value) for field, value in settings if field.role is Role.STAT)
    for assign in subject.every(ir.Assign):
        if isinstance(assign.target, ir.FieldRead) and assign.operator is None:
            fields = subject.fields_of(assign.target)
            if len(fields) == 1 and fields[0].role is Role.STAT:
                yield fields[0], assign.value


def _outside(
    subject: Subject,
    value: Value,
    given: ir.Expression,
    limits: tuple[Range, Range],
    what: str,
    any_roll: bool = False,
) -> Iterator[Diagnostic]:
    """With `any_roll`, one roll that a stat would refuse is enough."""
    if isinstance(given, ir.Operation) and given.operator in (Op.LIST, Op.MAP):
        for item in given.operands[1::2] if given.operator is Op.MAP else given.operands:
            yield from _outside(subject, value, item, limits, what, any_roll)
        return
    known = given.value if isinstance(given, ir.Constant) else None
    listed = listed_values(value)
    if listed and known is not None and not isinstance(known, tuple) and known not in listed:
        message = f"{what} is {show(known)}, but the `values` of `{value.name}` are {show(listed)}"
        yield finding("out-of-bounds", message, given.span, "change the value, or the `values`")
        return
    found, (lowest, highest) = subject.ranges.get(given, ANYTHING), limits
    is_stat = isinstance(value, Field) and value.role is Role.STAT
    rolls = found.seen if any_roll and is_stat and found.comes_from("dice") else ()
    if found.high < lowest.low or any(roll < lowest.low for roll in rolls):
        key, limit = "min", lowest
    elif found.low > highest.high or any(roll > highest.high for roll in rolls):
        key, limit = "max", highest
    else:
        return
    message = f"{what} is {found}, but the `{key}` of `{value.name}` is {limit}"
    yield finding("out-of-bounds", message, given.span, f"change the value, or the `{key}`")
