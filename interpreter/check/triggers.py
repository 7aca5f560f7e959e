"""Checks a trigger: its events, what they put in scope, and its body."""

from __future__ import annotations

import re
from collections import ChainMap
from typing import Any, NamedTuple

from rulewright.interpreter.check.checker import Checker, Given, as_given, only_when, own
from rulewright.interpreter.check.features import is_ambiguous
from rulewright.interpreter.check.listener import mention
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.check.type_names import named_by
from rulewright.interpreter.model import symbols, types
from rulewright.interpreter.model.ir_base import Binding
from rulewright.interpreter.model.symbols import Moment, Symbol, Trigger
from rulewright.interpreter.model.types import ANY_CHARACTER, Tag, Type
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import listing, suggest
from rulewright.interpreter.source.nodes import Scalar
from rulewright.interpreter.source.positions import Span

_EVENT = re.compile(
    r"\s*(?:(start|end) +of|(before(?: +applied)?|after|applied|removed|added|(?:un)?staged))"
    r"(?: +(any +(?:condition|feature)|\S+))?\s*"
)
_CHANGES = (Moment.BEFORE_APPLIED, Moment.APPLIED, Moment.REMOVED)


class _Event(NamedTuple):
    """What one event gives a body, and the type that the body may return to it."""

    span: Span
    given: list[Given]
    result: Type

    @property
    def slots(self) -> dict[str, int]:
        return {name: slot for slot, (name, *_) in enumerate(self.given)}


def check_trigger(checker: Checker, trigger: Trigger) -> None:
    declared = trigger.declared
    written = [scalar.span for scalar in declared.scalars("on")]
    if not written:
        hint = "name an event, such as `after strike`"
        raise Mistake("unknown-event", "this list is empty", declared.values["on"].span, hint)
    each = [trigger, *(Trigger(declared) for _ in written[1:])]
    for one in each:
        one.name, one.feature = trigger.name, trigger.feature
    found = [_event(checker, one, on) for one, on in zip(each, written, strict=True)]
    nodes = checker.parse(declared.values.get("do"), trigger)
    if len(events := [event for event in found if event]) < len(found):
        return
    firsts: dict[object, Trigger] = {}
    for one, on in zip(each, written, strict=True):
        if firsts.setdefault((one.event, one.subject), one) is not one:
            raise Mistake("duplicate-key", f"`{on.text}` is written twice", on, "keep one")
    nodes = only_when(trigger, nodes)
    given, withheld = _in_common(events) if events[1:] else (events[0].given, {})
    results = {event.result for event in events}

    def prepare(scope: Scope) -> None:
        scope.wanted_result = types.NONE if len(results) > 1 else events[0].result
        scope.withheld = withheld

    body, _ = checker.body(nodes, given, prepare)
    trigger.also = tuple(each[1:])
    for one, event in zip(each, events, strict=True):
        one.body = body
        one.slots = tuple(event.slots[name] for name, *_ in given) if trigger.also else None


def _event(checker: Checker, trigger: Trigger, on: Span) -> _Event | None:
    book, problems = checker.book, checker.problems
    event = _EVENT.fullmatch(on.text)
    is_change = event and " ".join((event[2] or "").split()) in _CHANGES
    if event and not is_change and " " in (event[3] or " "):
        event = None
    if event and not (event[3] or trigger.feature):
        event = None
    if not event:
        forms = ("start of UNIT", "end of UNIT", "before PROCEDURE", "after PROCEDURE")
        changes = (f"{change} CONDITION" for change in _CHANGES)
        hint = f"write {listing((*forms, *changes, 'added KIND', 'staged KIND', 'unstaged KIND'))}"
        hint = "put several events in `[ ]`" if "," in on.text else hint
        raise Mistake("unknown-event", f"`{on.text}` is not something that happens", on, hint)
    trigger.event = Moment(" ".join((event[1] or event[2]).split()))
    name = Scalar(on._replace(start=on.start + event.start(3), end=on.start + event.end(3)))
    words, feature = (event[3] or "").split(), trigger.feature
    given: list[Given] = []
    subject: Symbol | None = None if words else feature
    result = types.NONE
    if words[1:]:
        given.append((words[1], types.OPEN_ENUMS[words[1]], on, Binding.GIVEN))
    elif words and not (subject := _subject(checker, trigger, name)):
        return None
    trigger.subject = subject.name if subject else " ".join(words)
    if isinstance(subject, symbols.Procedure):
        result = checker.result_of(subject, on, is_used=True)
        given += as_given(subject.parameters.values(), Binding.PARAMETER)
        if subject.feature:
            given[0] = ("instance", given[0][1], on, Binding.GIVEN)
        if trigger.event is Moment.AFTER:
            given.append(("result", result, on, Binding.PARAMETER))
    holder, holders = None, ChainMap[str, Any](book.kinds, book.conditions)
    if written_for := trigger.declared.scalar("for"):
        if feature and written_for.text not in book.kinds.keys() - {each[0] for each in given}:
            trigger.only_for = _parameter(written_for, given, feature)
        elif not (holder := named_by(written_for, holders, "kind or condition", problems)):
            return None
    for part in (holder, subject, feature):
        if isinstance(part, symbols.Kind):
            trigger.kind = trigger.kind or part
        elif isinstance(part, symbols.Condition):
            trigger.condition = part
    condition = trigger.condition
    kind = trigger.kind or (condition.kind if condition else None)
    if kind or condition or words[1:]:
        given.append(own(kind.type if kind else ANY_CHARACTER, trigger))
    if condition:
        # Inside a feature the event's names come first, since `this` reaches the feature's.
        taken = {name for name, *_ in given} if feature else set()
        for word, type, span, role in as_given(condition.parameters.values(), Binding.GIVEN):
            given.append((f"this.{word}" if word in taken else word, type, span, role))
        is_to_come = trigger.event is Moment.BEFORE_APPLIED and subject is condition
        if condition.instance and not is_to_come:
            trigger.has_this = True
            given.append(own(condition.instance.type, trigger))
    return _Event(on, given, result)


def _subject(checker: Checker, trigger: Trigger, name: Scalar) -> Symbol | None:
    book, problems, feature = checker.book, checker.problems, trigger.feature
    if trigger.event in _CHANGES:
        return named_by(name, book.conditions, "condition", problems)
    if trigger.event in (Moment.START, Moment.END):
        return named_by(name, book.units, "unit", problems)
    if trigger.event not in (Moment.BEFORE, Moment.AFTER):
        return named_by(name, book.kinds, "kind", problems)
    granter, _, word = name.text.rpartition(".")
    choices = book.granted.get(word, {})
    if found := choices.get(granter or (feature.name if feature else "")):
        mention(name.span, book.conditions.get(granter))
        return mention(name.span.part(len(name.text) - len(word), len(name.text)), found)
    if is_ambiguous(choices) and not granter:
        hint = f"write {listing(f'{each}.{word}' for each in choices)}"
        raise Mistake("ambiguous-name", f"several features grant `{word}`", name.span, hint)
    return named_by(name, book.procedures_in(name.span), "procedure", problems)


def _parameter(written: Scalar, given: list[Given], feature: symbols.Condition) -> int:
    """The place of the parameter that a trigger inside a feature is `for`."""
    holder = feature.kind.type if feature.kind else ANY_CHARACTER
    places = {}
    for place, (name, type, *_) in enumerate(given):
        one = type.present.item if type.present.tag is Tag.LIST else type.present
        is_holder = one.tag is Tag.KIND and types.overlap(one, holder)
        if name != "result" and (is_holder or one.tag in (Tag.INSTANCE, Tag.INVALID)):
            places[name] = place
    if written.text not in places:
        message = f"this event has no parameter `{written.text}` that could be the holder"
        hint = suggest(written.text, places) or "leave `for` out, and it runs for each holder"
        raise Mistake("unknown-name", message, written.span, hint)
    mention(written.span, given[places[written.text]][2])
    return places[written.text]


def _in_common(events: list[_Event]) -> tuple[list[Given], dict[str, str]]:
    """The names that every event gives, and for each of the others why it cannot be used."""
    given: list[Given] = []
    withheld = {}
    for name in dict.fromkeys(name for event in events for name in event.slots):
        if lacking := [event.span.text for event in events if name not in event.slots]:
            withheld[name] = f"`{lacking[0]}` has no `{name}`, so this trigger cannot use it"
            continue
        _, sorts, _, roles = zip(*(event.given[event.slots[name]] for event in events), strict=True)
        if (type := _widest(sorts)) is None:
            phrases = " and ".join(dict.fromkeys(sort.phrase for sort in sorts))
            withheld[name] = f"`{name}` is {phrases} in this trigger's events, so it cannot use it"
            continue
        # What suits one event could not be handed back to another of a different type.
        is_alike = len({*zip(sorts, roles, strict=True)}) == 1
        given.append((name, type, events[0].span, roles[0] if is_alike else Binding.GIVEN))
    return given, withheld


def _widest(sorts: tuple[Type, ...]) -> Type | None:
    widest: Type | None = sorts[0]
    for sort in sorts[1:]:
        widest = widest and types.join(widest, sort)
    # A number passes for dice only once it is converted.
    is_mixed = len({types.holds(sort, Tag.DICE) for sort in sorts if sort != types.NONE}) > 1
    return None if is_mixed else widest
