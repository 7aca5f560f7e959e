"""Calling procedures: their arguments, their triggers and their results."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from math import inf
from types import NoneType
from typing import Any, NamedTuple

from rulewright.interpreter.compiler import formulas
from rulewright.interpreter.compiler.blocks import Origin, lines_of, result_of
from rulewright.interpreter.compiler.closures import (
    VARIES,
    by_source,
    constant,
    is_steady,
    marked,
    value_of,
)
from rulewright.interpreter.compiler.fields import require_within
from rulewright.interpreter.compiler.rehearsals import remembering_results
from rulewright.interpreter.compiler.triggers import Occasion
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.errors import CommandError, Fault
from rulewright.interpreter.model.symbols import Moment, Procedure, Value
from rulewright.interpreter.model.types import NONE, ROLL, Tag
from rulewright.interpreter.runtime.compiled_rulebook import (
    Closure,
    CompiledRulebook,
    Frame,
    Invoke,
)
from rulewright.interpreter.runtime.events import Call
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.phrases import tr

_MOST_INLINED_NODES = 120
_MOST_INLINED_DEPTH = 6
# Equal values of these cannot be told apart, as two rolls or two maps can.
_PLAIN = (Tag.INT, Tag.BOOL, Tag.ENUM, Tag.DICE)


def compile_arguments(
    rules: CompiledRulebook, parameters: Mapping[str, Value], arguments: tuple[ir.Argument, ...]
) -> Closure:
    """Gives a value for every parameter, in order, with defaults filled in and bounds held."""
    return _gathered(rules, parameters, _given(rules, parameters, arguments))


def _given(
    rules: CompiledRulebook, parameters: Mapping[str, Value], arguments: tuple[ir.Argument, ...]
) -> dict[str, Closure]:
    """The arguments in the order written, and then the defaults that are constant."""
    given = {name: rules.compile(value) for name, value in arguments}
    for name, value in parameters.items():
        if (
            name not in given
            and (usual := formulas.constant_of(rules, value.default)) is not VARIES
        ):
            given[name] = constant(usual)
    return given


def _gathered(
    rules: CompiledRulebook,
    parameters: Mapping[str, Value],
    given: dict[str, Closure],
    call: ir.Call | None = None,
) -> Closure:
    """Gives the list of values, or goes on to make a `call` with it as the frame."""
    invoke, traced = call and rules.hooks.call_at(call, linked(rules, call.procedure)), rules.traced
    link = (call.procedure.name, call.span) if call else ("", None)
    places = {name: place for place, name in enumerate(parameters)}
    known = [value_of(given[name]) if name in given else None for name in parameters]
    copied, computed = by_source((places[n], c) for n, c in given.items() if value_of(c) is VARIES)
    to_finish = [
        (
            places[name],
            value.default and name not in given and formulas.linked(rules, value.default),
            value if value.is_bounded else None,
        )
        for name, value in parameters.items()
        if name not in given or value.is_bounded
    ]

    def gather(run: Transaction, frame: Frame) -> Any:
        values = known.copy()
        for place, slot in copied:
            values[place] = frame[slot]
        for place, argument in computed:
            values[place] = argument(run, frame)
        for place, default, bounded in to_finish:
            if default:
                values[place] = default(run, values[:place])
            if bounded:
                require_within(run, bounded, values[place], bounded.name, *values[:place])
        if not invoke:
            return values
        if traced:
            run.record(Call(link[0], dict(zip(parameters, values, strict=True))), link[1])
        try:
            return invoke(run, values)
        except CommandError as error:
            error.chain.append(link)
            error.span = error.span or link[1]
            raise

    return gather


def compile_call(rules: CompiledRulebook, node: ir.Call) -> Closure:
    procedure, span = node.procedure, node.span
    given = _given(rules, procedure.parameters, node.arguments)
    # Reading an argument in place is quicker than a new frame, and must be the same.
    is_simple = len(given) == len(procedure.parameters) and all(map(is_steady, given.values()))
    is_simple = is_simple and _is_small(rules, procedure) and _needs_no_frame(procedure)
    if not is_simple or _is_calculation(rules, procedure):
        return _gathered(rules, procedure.parameters, given, node)
    if not (occasions := _occasions(rules, procedure)):
        return _inlined(rules, node, given)
    (before, after), arguments = occasions, _gathered(rules, procedure.parameters, given)
    called = _gathered(rules, procedure.parameters, given, node)
    inlined = _inlined(rules, node, given)
    has_before, has_after = bool(before.triggers), bool(after.triggers)

    def unless_triggered(run: Transaction, frame: Frame) -> Any:
        if has_before and run.state.while_held.get(before, True):
            return called(run, frame)
        result = inlined(run, frame)
        if has_after and run.state.while_held.get(after, True):
            try:
                return _after(run, after, arguments(run, frame), result)
            except CommandError as error:
                Origin(span, ((procedure.name, span),)).blame(error)
                raise
        return result

    return unless_triggered


def call_with(rules: CompiledRulebook, node: ir.Call, values: list[Any]) -> Closure:
    """The call, for arguments that `compile_arguments` has already worked out."""
    procedure = node.procedure
    given = dict(zip(procedure.parameters, map(constant, values), strict=True))
    return _gathered(rules, procedure.parameters, given, node)


def _is_small(rules: CompiledRulebook, procedure: Procedure) -> bool:
    """Whether it may run unseen and uncounted, as it can neither be long nor go deep."""
    return rules.is_unwatched and rules.linked(_extent)[procedure].is_small


def _is_calculation(rules: CompiledRulebook, procedure: Procedure) -> bool:
    """Whether its result seems to follow from its arguments alone, which a rehearsal will show."""
    plain = (procedure.result, *(each.type for each in procedure.parameters.values()))
    if not rules.is_unwatched or any(type.present.tag not in _PLAIN for type in plain):
        return False
    extent = rules.linked(_extent)[procedure]
    return extent.depth <= _MOST_INLINED_DEPTH and not extent.reads_or_rolls


class _Extent(NamedTuple):
    """A procedure's nodes, with those of the small ones that it calls, and its depth of calls."""

    nodes: int
    depth: float
    reads_or_rolls: bool = True

    @property
    def is_small(self) -> bool:
        return self.nodes <= _MOST_INLINED_NODES and self.depth <= _MOST_INLINED_DEPTH


def _extent(rules: CompiledRulebook, procedure: Procedure) -> _Extent:
    extents, nodes = rules.linked(_extent), list(ir.walk(procedure.body.statements))
    extents[procedure] = _Extent(0, inf)  # if it comes back round to itself
    called = [extents[node.procedure] for node in nodes if isinstance(node, ir.Call)]
    inlined = sum(each.nodes for each in called if each.is_small)
    depth = 1 + max((each.depth for each in called), default=0)
    reads_or_rolls = any(each.reads_or_rolls for each in called) or any(
        isinstance(node, ir.FieldRead) or getattr(node, "type", None) == ROLL for node in nodes
    )
    return _Extent(len(nodes) + inlined, depth, reads_or_rolls)


def _needs_no_frame(procedure: Procedure) -> bool:
    body = procedure.body
    if body.frame_size > len(body.given) or any(
        p.is_bounded for p in procedure.parameters.values()
    ):
        return False
    stored = (place for node in ir.walk(body.statements) for place in ir.places_of(node))
    return not any(isinstance(ir.root_of(place), ir.Local) for place in stored)


def _inlined(rules: CompiledRulebook, node: ir.Call, given: dict[str, Closure]) -> Closure:
    """The procedure's statements over the caller's frame, reading the arguments in place."""
    procedure, body = node.procedure, node.procedure.body
    for variable, name in zip(body.given, procedure.parameters, strict=True):
        rules.stand_ins[variable] = given[name]
    try:
        lines = lines_of(rules.block(body.statements)).called_from(procedure.name, node.span)
    finally:
        for variable in body.given:
            del rules.stand_ins[variable]
    if lines.result and not lines.first and is_steady(lines.result):
        return lines.result
    inlined = result_of(lines, _no_result(procedure))
    jumps = any(isinstance(each, ir.Jump) for each in ir.walk(body.statements))
    return inlined if jumps or procedure.result != NONE else marked(inlined, spliced=lines.first)


def _no_result(procedure: Procedure) -> Callable[[], None]:
    def fail() -> None:
        message = tr(
            "`{procedure}` ended without giving {result}",
            procedure=procedure.name,
            result=procedure.result.phrase,
        )
        raise Fault(message, tr("end every path with `return`"), procedure.declared.span)

    return NoneType if procedure.result.tag in (Tag.NONE, Tag.OPTIONAL) else fail


def _occasions(rules: CompiledRulebook, procedure: Procedure) -> list[Occasion]:
    """Its `before` and `after` triggers, or an empty list if it has neither."""
    keys = [(moment, procedure.name) for moment in (Moment.BEFORE, Moment.AFTER)]
    # What a house rule replaced runs inside the replacement, and so inside its triggers.
    is_outermost = rules.book.procedures.get(procedure.name) is procedure
    if not is_outermost or rules.book.triggers_on.keys().isdisjoint(keys):
        return []
    return [rules.linked(Occasion)[key] for key in keys]


def linked(rules: CompiledRulebook, procedure: Procedure) -> Invoke:
    """It takes a new list of every argument, and runs the procedure with its triggers."""
    return rules.linked(_link)[procedure]


def _link(rules: CompiledRulebook, procedure: Procedure) -> Invoke:
    body, no_result = procedure.body, _no_result(procedure)
    if body.frame_size == len(body.given) and _is_small(rules, procedure):
        invoke = result_of(lines_of(rules.block(body.statements)), no_result)
    else:
        invoke = formulas.link_body(rules, procedure.name, body, no_result)
    if _is_calculation(rules, procedure):
        invoke = remembering_results(invoke)
    if not (occasions := _occasions(rules, procedure)):
        return rules.hooks.call(procedure, invoke)
    (before, after), size = occasions, len(procedure.parameters)
    has_before, has_after = bool(before.triggers), bool(after.triggers)

    def with_triggers(run: Transaction, values: list[Any]) -> Any:
        signal = None
        if has_before and run.state.while_held.get(before, True):
            for rule, frame in before.due(run, values):
                signal = rule(run, frame)
                values[:] = frame[:size]  # A later trigger sees what earlier ones assign.
                if signal or (signal is not None and procedure.result == NONE):
                    break
                signal = None
        result = invoke(run, values.copy()) if signal is None else signal[0] if signal else None
        if has_after and run.state.while_held.get(after, True):
            return _after(run, after, values, result)
        return result

    return rules.hooks.call(procedure, with_triggers)


def _after(run: Transaction, occasion: Occasion, values: list[Any], result: Any) -> Any:
    size = len(values)
    values.append(result)
    for rule, frame in occasion.due(run, values):
        signal = rule(run, frame)
        values[size] = signal[0] if signal else frame[size]
    return values[size]
