"""Definitions that need their own value: through modifiers, defaults, bounds and procedures."""

from __future__ import annotations

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

from rulewright.interpreter.check.effects import AnyNode
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.ir import Aspect
from rulewright.interpreter.model.symbols import Condition, Formula, Kind, Procedure, Role
from rulewright.interpreter.source.diagnostics import Diagnostic
from rulewright.interpreter.tools.lint.codes import finding, quoted
from rulewright.interpreter.tools.lint.subject import Subject

_MOST_NAMED = 8


class _Definition(NamedTuple):
    label: str
    formula: Formula
    condition: Condition | None = None


class _Read(NamedTuple):
    """Of an option, or of a field of the formula's own `self`. A sure one is under no test."""

    node: ir.FieldRead | ir.Option
    is_sure: bool


def check(subject: Subject) -> Iterator[Diagnostic]:
    found: dict[frozenset[object], Diagnostic] = {}
    for kind in (*subject.book.kinds.values(), subject.book.world):
        for is_starting in (False, True):
            for circle in _Graph(subject, kind, is_starting).circles():
                places = frozenset(read.node for _, read in circle)
                found.setdefault(places, _finding(circle, is_starting))
    return iter(found.values())


def _finding(circle: list[tuple[_Definition, _Read]], is_starting: bool) -> Diagnostic:
    # A modifier, or else what is written last, is the likelier cause.
    first = max(circle, key=lambda step: (bool(step[0].condition), step[1].node.span.line))
    at = circle.index(first)
    (own, read), *others = circle[at:] + circle[:at]
    message = f"{own.label} is worked out from itself"
    if others:
        message += f", by way of {', then '.join(step.label for step, _ in others[:_MOST_NAMED])}"
    hint = "give one of them a plain value" if is_starting else "base it on other stats"
    if own.condition:
        hint = f"{quoted(read.node.span)} takes every modifier in; read `value` or other stats"
    return finding("circular-definition", message, read.node.span, hint)


class _Graph:
    """What each of a kind's formulas needs, in play or while a character `is_starting`."""

    def __init__(self, subject: Subject, kind: Kind, is_starting: bool) -> None:
        self.subject = subject
        self.kind = kind
        self.is_world = kind is subject.book.world
        self.behind: dict[object, list[_Definition]] = {}
        for name, field in kind.fields.items():
            lowest = self._defined(f"the `min` of `{name}`", field.minimum)
            highest = self._defined(f"the `max` of `{name}`", field.maximum)
            base = self._defined(f"`{name}`", field.formula)
            if is_starting and not field.is_own_name:
                base += self._defined(f"the default of `{name}`", field.default)
                base += lowest + highest if field.role is Role.RESOURCE else []
            aspects = {Aspect.MINIMUM: lowest, Aspect.MAXIMUM: highest, Aspect.UNMODIFIED: base}
            aspects[Aspect.VALUE] = [*base]
            self.behind |= {(name, aspect): found for aspect, found in aspects.items()}
        for name, option in subject.book.options.items() if self.is_world and is_starting else ():
            self.behind[option] = self._defined(f"the option `{name}`", option.default)
        for condition in () if self.is_world or is_starting else subject.book.conditions.values():
            for name in condition.modifies if kind.is_a(condition.kind) else ():
                label = f"`{name}` under `{condition.name}`"
                modifier = self._defined(label, condition.modifies[name], condition)
                self.behind.get((name, Aspect.VALUE), []).extend(modifier)

    def _defined(
        self, label: str, formula: Formula | None, condition: Condition | None = None
    ) -> list[_Definition]:
        is_sound = formula and self.subject.is_sound(formula)
        return [_Definition(label, formula, condition)] if formula and is_sound else []

    def circles(self) -> Iterator[list[tuple[_Definition, _Read]]]:
        needs = {one: self._needs(one) for found in self.behind.values() for one in found}
        while True:
            try:
                return TopologicalSorter(needs).prepare()
            except CycleError as error:
                steps = list(pairwise(reversed(error.args[1])))
            circle = [(user, needs[user][used]) for user, used in steps]
            if self._can_close(circle):
                yield circle
            user, used = min(steps, key=lambda step: needs[step[0]][step[1]].is_sure)
            del needs[user][used]

    def _can_close(self, circle: list[tuple[_Definition, _Read]]) -> bool:
        """Two tests may rule each other out, and so may conditions that the rules attend to."""
        conditions = {definition.condition for definition, _ in circle} - {None}
        tested = (node.condition for node in self.subject.every(ir.Has))
        removed = (node.condition for node in self.subject.every(ir.Remove))
        if len(conditions) > 1 and conditions & {*tested, *removed}:
            return False
        return sum(not read.is_sure for _, read in circle) <= 1

    def _needs(self, definition: _Definition) -> dict[_Definition, _Read]:
        needs: dict[_Definition, _Read] = {}
        for read in sorted(self._reads(definition.formula), key=lambda read: read.is_sure):
            node = read.node
            key = node.option if isinstance(node, ir.Option) else (node.field.name, node.aspect)
            needs |= dict.fromkeys(self.behind.get(key, ()), read)
        return needs

    def _reads(self, formula: Formula) -> Iterator[_Read]:
        """A test in a procedure may hang on its other arguments, so then only sure reads count."""
        roots: list[tuple[AnyNode, bool]] = [(formula.value, True)]
        pending = [(roots, frozenset(formula.given[:1]), False)]
        entered: set[tuple[Procedure, frozenset[ir.Variable], bool]] = set()
        while pending:
            roots, selves, needs_sure = pending.pop()
            for node, is_sure in _evaluated(roots):
                if needs_sure and not is_sure:
                    continue
                match node:
                    case ir.Option():
                        yield _Read(node, is_sure)
                    case ir.FieldRead() if _is_among(node.who, selves) or (
                        self.is_world and not node.who
                    ):
                        yield _Read(node, is_sure)
                    case ir.Call(procedure=called) if called.name not in self.subject.graph.around:
                        inner = self._selves_in(node, selves)
                        if (called, inner, is_sure) not in entered:
                            entered.add((called, inner, is_sure))
                            has_others = needs_sure or len(inner) < len(called.parameters)
                            pending.append((self._lines(called, is_sure), inner, has_others))

    def _selves_in(self, call: ir.Call, selves: frozenset[ir.Variable]) -> frozenset[ir.Variable]:
        passed = {name for name, value in call.arguments if _is_among(value, selves)}
        body = call.procedure.body
        targets = (n.target for n in self.subject.nodes_of(body) if isinstance(n, ir.Assign))
        changed = {target.variable for target in targets if isinstance(target, ir.Local)}
        return frozenset(v for v in body.given if v.name in passed and v not in changed)

    def _lines(self, procedure: Procedure, is_sure: bool) -> list[tuple[AnyNode, bool]]:
        lines: list[tuple[AnyNode, bool]] = []
        for line in procedure.body.statements:
            lines.append((line, is_sure))
            is_sure &= not any(isinstance(node, ir.Jump) for node in self.subject.nodes_in(line))
        return lines


def _evaluated(roots: list[tuple[AnyNode, bool]]) -> Iterator[tuple[AnyNode, bool]]:
    """Every node at or under the roots, and whether it is sure to be worked out."""
    for node, is_sure in roots:
        yield node, is_sure
        parts = ir.children(node)
        if isinstance(node, ir.Comprehension):
            parts.append(parts.pop(0))
        forks = ir.Lazy | ir.Branch | ir.Loop | ir.Require | ir.Comprehension
        always = 1 if isinstance(node, forks) else 2 if isinstance(node, ir.Compare) else len(parts)
        roots += ((part, is_sure and at < always) for at, part in enumerate(parts))


def _is_among(who: ir.Expression | None, variables: frozenset[ir.Variable]) -> bool:
    who = who.value if isinstance(who, ir.Present) else who
    return isinstance(who, ir.Local) and who.variable in variables
