"""State machines: states that cannot be reached, and assignments that no transition allows."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.interpreter.model import ir
from rulewright.interpreter.model.symbols import Field, Role
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.source.diagnostics import Diagnostic
from rulewright.interpreter.source.names import listing, nearest
from rulewright.interpreter.tools.lint.codes import finding, quoted
from rulewright.interpreter.tools.lint.subject import Subject


def check(subject: Subject) -> Iterator[Diagnostic]:
    starts = list(subject.starting_values())
    for machine in machines(subject):
        given = [value for field, _, value in starts if field.name == machine.name]
        states = [value for value in given if value.type.tag in (Tag.ENUM, Tag.INVALID)]
        known = [state.value for state in states if isinstance(state, ir.Constant) and state.value]
        if len(known) == len(states):  # a state that is worked out may be any
            yield from _unreachable(subject, machine, known)
    yield from check_bodies(subject)


def check_bodies(subject: Subject) -> Iterator[Diagnostic]:
    for assign in subject.every(ir.Assign):
        if isinstance(assign.target, ir.FieldRead) and isinstance(assign.value, ir.Constant):
            fields = subject.fields_of(assign.target)
            if all(map(_is_whole, fields)) and assign.value.type.tag is Tag.ENUM:
                yield from _forbidden(subject, assign, fields, assign.value.value)


def machines(subject: Subject) -> list[Field]:
    fields = (symbol for symbol in subject.book.symbols() if isinstance(symbol, Field))
    return list(filter(_is_whole, fields))


def _is_whole(field: Field) -> bool:
    """Whether it is a state machine that loading found nothing missing from."""
    if field.role is not Role.STATE or field.declared.broken or not field.initial:
        return False
    listed = field.declared.section("members")
    named = (state for t in field.transitions for state in (field.initial, t.target, *t.sources))
    return all(t.sources and t.target and not t.declared.broken for t in field.transitions) and (
        not listed or all(state in listed for state in named)
    )


def _unreachable(subject: Subject, machine: Field, given: list[str]) -> Iterator[Diagnostic]:
    """`given` are the states that presets and `new` start characters in."""
    onward: dict[str, list[str]] = {}
    mentions = {name: member.span for name, member in machine.declared.section("members").items()}
    for transition in machine.transitions:
        for source, scalar in zip(
            transition.sources, transition.declared.scalars("from"), strict=True
        ):
            onward.setdefault(source, []).append(transition.target)
            mentions.setdefault(source, scalar.span)
        mentions.setdefault(transition.target, transition.declared.scalars("to")[0].span)
    pending = [machine.initial, *given, *subject.set_by_examples(machine.name)]
    for state in pending:
        pending += onward.pop(state, ())
    reached = set(pending)
    for name, span in mentions.items():
        if name not in reached:
            message = f"nothing takes `{machine.name}` from `{machine.initial}` to `{name}`"
            near = nearest(name, (state for state in mentions if state in reached))
            hint = f"add a transition with `to: {name}`, or remove the state"
            if name in ("any", "all"):
                hint = "there is no wildcard; list the states, as in `from: [a, b]`"
            hint = f"did you mean `{near}`? If not, {hint}" if near else hint
            yield finding("unreachable-state", message, span, hint)


def _forbidden(
    subject: Subject, assign: ir.Assign, fields: list[Field], target: str
) -> Iterator[Diagnostic]:
    into = [t for field in fields for t in field.transitions if t.target == target]
    sources = dict.fromkeys(state for t in into if t.guard is None for state in t.sources)
    place, hint = quoted(assign.target.span), f"add a transition with `to: {target}` and no `when`"
    if not sources:
        message = f"no transition lets {place} be set to `{target}`"
        hint = f"one with `when` fires only by itself; {hint}" if into else hint
        yield finding("no-transition", message, assign.span, hint)
    elif current := subject.ranges.get(assign.target):
        ranks = subject.book.enums[fields[0].type.name].ranks
        if not any(current.allows(ranks[state]) for state in sources):
            here = listing(state for state, rank in ranks.items() if current.allows(rank))
            message = f"{place} is {here} here, and no transition goes from there to `{target}`"
            hint = f"it can be set to `{target}` only from {listing(sources)}"
            yield finding("no-transition", message, assign.span, hint)
