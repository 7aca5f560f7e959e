"""Giving, finding, passing on, removing and expiring conditions and features."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from types import MappingProxyType
from typing import Any

from rulewright.interpreter.compiler import instances, triggers
from rulewright.interpreter.compiler.blocks import only_if
from rulewright.interpreter.compiler.closures import (
    VARIES,
    constant,
    is_steady,
    joined,
    place_of,
    value_of,
)
from rulewright.interpreter.compiler.fields import kind_of, names_held
from rulewright.interpreter.compiler.machines import settle
from rulewright.interpreter.compiler.procedures import compile_arguments
from rulewright.interpreter.compiler.references import Dangling, storable
from rulewright.interpreter.compiler.turn_order import await_turn
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.errors import Fault, Refused
from rulewright.interpreter.model.instance_names import holder_of, label_of
from rulewright.interpreter.model.operators import require_size
from rulewright.interpreter.model.symbols import Condition, Moment, Reads
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.model.values import Record
from rulewright.interpreter.runtime.cast_index import CastIndex
from rulewright.interpreter.runtime.compiled_rulebook import Closure, CompiledRulebook, Frame
from rulewright.interpreter.runtime.state import (
    ABSENT,
    ACTORS,
    CONDITIONS,
    KIND,
    MARKS,
    RUNNING,
    ConditionInstance,
    Expiry,
    Unset,
)
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.names import listing
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span

_NOTHING: Mapping[str, Any] = MappingProxyType({})


def _matcher(rules: CompiledRulebook, node: ir.Has | ir.Remove) -> tuple[Closure, Closure]:
    """A quick test that there may be any, and what gives a character and the conditions named."""
    who, declared = rules.compile(node.who), node.condition and node.condition.name
    arguments = [(key, rules.total(value)) for key, value in node.arguments]
    which = node.which and rules.compile(node.which)

    def matching(run: Transaction, frame: Frame) -> tuple[str, list[ConditionInstance]]:
        name = which(run, frame) if which else declared
        holder = who(run, frame)
        wanted = arguments and [(key, value(run, frame)) for key, value in arguments]
        if not (held := run.state[holder, CONDITIONS]):
            return holder, []
        run.steps -= len(held) // 8
        found = [each for each in held if (name in (each.name, each.id) if name else each.id)]
        if wanted:
            found = [a for a in found if all(a.parameters[key] == value for key, value in wanted)]
        return holder, found

    # Going by the name alone must leave nothing undone.
    is_harmless = is_steady(who) and all(is_steady(value) for _, value in arguments)
    if declared and is_harmless and rules.is_unwatched:
        return _has_any(who, declared), matching
    return constant(True), matching


def compile_has(rules: CompiledRulebook, node: ir.Has) -> Closure:
    if node.type == types.BOOL and node.condition and not node.arguments:
        return _has_any(rules.compile(node.who), node.condition.name)
    if node.type.tag is Tag.RECORD:
        instance = rules.compile(node.who)
        return lambda run, frame: held_instance(run, instance(run, frame)).parameters
    may_match, matching = _matcher(rules, node)
    if node.type.tag is Tag.INSTANCE:
        return lambda run, frame: instances.only(run, node.type.name, *matching(run, frame))
    if node.type.tag is Tag.LIST:
        part = attrgetter("id" if node.type.item.tag is Tag.INSTANCE else "parameters")
        return lambda run, frame: tuple(map(part, matching(run, frame)[1]))
    return joined(may_match, lambda run, frame: bool(matching(run, frame)[1]), False)


def held_instance(run: Transaction, name: str) -> ConditionInstance:
    held: tuple[ConditionInstance, ...] = run.state[holder_of(name), CONDITIONS]
    for each in held:
        if each.id == name:
            return each
    raise Unset((name, KIND))


def _has_any(who: Closure, name: str) -> Closure:
    slot, key = place_of(who)

    def has(run: Transaction, frame: Frame) -> bool:
        holder = who(run, frame) if slot is None else frame[slot][key] if key else frame[slot]
        return name in (run.state.while_held.get(holder) or names_held(run, holder))

    return has


def compile_remove(rules: CompiledRulebook, node: ir.Remove) -> Closure:
    may_match, matching = _matcher(rules, node)

    def remove(run: Transaction, frame: Frame) -> None:
        who, found = matching(run, frame)
        if found[1:] and instances.has_state(run, found[0]):
            raise instances.which_one(who, found[0].name, found)
        if found:
            _announce(run, _take_off(run, who, found, node.span), node.span)

    return only_if(may_match, remove) if value_of(may_match) is VARIES else remove


def _take_off(
    run: Transaction, who: str, ending: Sequence[ConditionInstance], span: Span | None
) -> list[tuple[str, ConditionInstance]]:
    gone = set(ending)
    others = [each for each in run.state[who, CONDITIONS] if each not in gone]
    kept, ended = instances.parted(run, others, ending, is_final=True)
    run.write((who, CONDITIONS), tuple(kept), span)
    return [(who, each) for each in ended]


def compile_apply(rules: CompiledRulebook, node: ir.Apply) -> Closure:
    who, declared, span = rules.compile(node.who), node.condition, node.span
    expiry = node.duration and compile_expiry(rules, node.duration)
    if declared is None:
        assert node.which
        which, is_instance = rules.compile(node.which), node.which.type.tag is Tag.INSTANCE
        act = _pass_on if is_instance else give_by_name

        def apply_computed(run: Transaction, frame: Frame) -> None:
            name, holder = which(run, frame), who(run, frame)
            act(run, holder, name, expiry(run, frame) if expiry else None, span)

        return apply_computed
    arguments = compile_arguments(rules, declared.parameters, node.arguments)
    settings = [(name, rules.compile(value)) for name, value in node.settings]
    names_others = types.refers(declared.record)

    def run_apply(run: Transaction, frame: Frame) -> None:
        parameters = Record(zip(declared.parameters, arguments(run, frame), strict=True))
        state = {name: value(run, frame) for name, value in settings} if settings else _NOTHING
        holder = who(run, frame)
        ends = expiry(run, frame) if expiry else None
        # `delete` ends a condition that cannot do without the character, so it does not begin.
        if names_others:
            try:
                parameters = storable(run, parameters, declared.record)
            except Dangling:
                return
        applied = ConditionInstance(declared.name, parameters, ends)
        _give(run, holder, declared, applied, span, state, node.is_starting)

    return run_apply


def _defaults(rules: CompiledRulebook, condition: Condition) -> Closure:
    if needed := condition.required:
        message = tr(
            "{condition} needs {names}", condition=condition.name, names=listing(needed, "and")
        )
        raise Refused(
            message,
            tr(
                "give it by name, as `{condition}({needed}=...)`",
                condition=condition.name,
                needed=needed[0],
            ),
        )
    return compile_arguments(rules, condition.parameters, ())


def give_by_name(
    run: Transaction,
    who: str,
    name: str,
    expiry: Expiry | None,
    span: Span | None,
    is_starting: bool = False,
    source: str = "",
) -> None:
    """With every parameter and field at its default."""
    condition = run.rules.book.conditions[name]
    values = run.rules.linked(_defaults)[condition](run, [])
    parameters = Record(zip(condition.parameters, values, strict=True))
    applied = ConditionInstance(name, parameters, expiry, source=source)
    _give(run, who, condition, applied, span, _NOTHING, is_starting)


def _give(
    run: Transaction,
    who: str,
    condition: Condition,
    applied: ConditionInstance,
    span: Span | None,
    state: Mapping[str, Any],
    is_starting: bool,
) -> None:
    if is_starting and not condition.stacks:
        held = run.state[who, CONDITIONS]
        if any(each.name == condition.name and not each.source for each in held):
            return
    if not _may_begin(run, who, condition, applied, is_starting):
        return
    applied = _put_on(run, who, condition, applied, state, span)
    if condition.grants:
        give_missing_grants(run, who, applied, span, is_starting)
    if not is_starting:
        settle(run)
        triggers.run_for(run, Moment.APPLIED, who, applied)


def give_missing_grants(
    run: Transaction, who: str, granter: ConditionInstance, span: Span | None, is_starting: bool
) -> None:
    for granted in run.rules.book.conditions[granter.name].grants:
        sources = [each.source for each in run.state[who, CONDITIONS] if each.name == granted.name]
        is_missing = granter.id not in sources if granted.stacks else not sources
        # A trigger of an earlier grant may have removed the granter.
        if is_missing and (granter.id, KIND) in run.state:
            give_by_name(run, who, granted.name, None, span, is_starting, granter.id)


def _has(run: Transaction, who: str, name: str) -> bool:
    return name in (run.state.while_held.get(who) or names_held(run, who))


def _may_begin(
    run: Transaction, who: str, condition: Condition, applied: ConditionInstance, is_starting: bool
) -> bool:
    ends = applied.expiry
    if ends and (not ends.remaining or (ends.who and (ends.who, KIND) not in run.state)):
        return False
    kind = kind_of(run, who)
    if not kind.is_a(condition.kind):
        raise Refused(
            tr(
                "{who} is {type}, and cannot have {condition}",
                who=who,
                type=kind.type.phrase,
                condition=condition.name,
            )
        )
    return is_starting or triggers.run_for(run, Moment.BEFORE_APPLIED, who, applied)


def _put_on(
    run: Transaction,
    who: str,
    condition: Condition,
    applied: ConditionInstance,
    state: Mapping[str, Any],
    span: Span | None,
) -> ConditionInstance:
    """`state` may also have the instance's `name`. One that `applied` had is kept if it is free."""
    kept = held = run.state[who, CONDITIONS]
    if not condition.stacks and (old := [each for each in held if each.name == condition.name]):
        others = [each for each in held if each.name != condition.name]
        kept, replaced = instances.parted(run, others, old, is_final=True)
        if condition.instance:
            run.write((who, CONDITIONS), tuple(kept), span)
            for each in replaced:
                instances.erase(run, each.id, span)
            kept = run.state[who, CONDITIONS]
    require_size(len(kept) + 1)
    run.spend(len(kept) // 8)
    if condition.instance:
        given = dict(state)
        if "name" in given:
            name = instances.chosen_name(run, who, given.pop("name"))
        else:
            name = instances.free_name(run, who, condition, label_of(applied.id))
        applied = applied._replace(id=name)
        instances.create(run, name, condition, given)
    run.write((who, CONDITIONS), (*kept, applied), span)
    return applied


def _pass_on(run: Transaction, who: str, name: str, expiry: Expiry | None, span: Span) -> None:
    """An instance takes its state with it, and all that it has granted."""
    giver, first, conditions = holder_of(name), held_instance(run, name), run.rules.book.conditions
    condition, arriving = conditions[first.name], first._replace(expiry=expiry or first.expiry)
    if giver == who or (not condition.stacks and _has(run, who, first.name)):
        what = label_of(name) if giver == who else first.name
        raise Refused(tr("{who} already has {what}", who=who, what=what))
    if not _may_begin(run, who, condition, arriving, is_starting=False):
        return
    moving = [held_instance(run, name)._replace(expiry=arriving.expiry)]
    for each in moving:
        moving += (o for o in run.state[giver, CONDITIONS] if each.id and o.source == each.id)
    states = [instances.stored_in(run, each.id) if each.id else {} for each in moving]
    _announce(run, _take_off(run, giver, [held_instance(run, name)], span), span)
    renamed, arrived = {first.source: ""}, []
    for each, state in zip(moving, states, strict=True):
        condition = conditions[each.name]
        if each.source in renamed and (condition.stacks or not _has(run, who, each.name)):
            new = each._replace(source=renamed[each.source])
            arrived.append(_put_on(run, who, condition, new, state, span))
            renamed[each.id] = arrived[-1].id
    for each in arrived:
        give_missing_grants(run, who, each, span, is_starting=False)
    settle(run)
    for each in arrived:
        triggers.run_for(run, Moment.APPLIED, who, each)


def compile_expiry(rules: CompiledRulebook, duration: ir.Duration) -> Closure:
    amount = duration.amount and rules.total(duration.amount)
    who = duration.who and rules.compile(duration.who)
    unit, edge = duration.unit, duration.edge

    def expiry(run: Transaction, frame: Frame) -> Expiry:
        remaining: Any = int(amount(run, frame)) if amount else 1
        if remaining < 0:
            message = tr(
                "a condition cannot last {remaining} {unit}s", remaining=remaining, unit=unit
            )
            raise Fault(
                message, tr("use 0 or more"), duration.amount.span if duration.amount else None
            )
        actor = who(run, frame) if who else None
        if duration.passes_running and edge == "end":
            remaining += (unit, actor) in run.state[ACTORS] if actor else run.state[RUNNING, unit]
        if actor and (actor, KIND) in run.state:
            await_turn(run, rules.book.units[unit], actor)
        return Expiry(unit, edge, remaining, actor)

    return expiry


def _timed_fields(run: Transaction, who: str) -> list[str] | None:
    held = ((name, run.state.get((who, name))) for name in (CONDITIONS, MARKS))
    return [name for name, each in held if each and any(i.expiry for i in each)] or None


TIMED = CastIndex(
    Reads(frozenset([CONDITIONS, MARKS])),
    _timed_fields,
    lambda found: [(who, name) for who, names in found.items() for name in names],
)


def expire(run: Transaction, remaining_after: Callable[[Expiry], int], span: Span | None) -> None:
    """Gives each timed condition and mark its new count, and removes those that reach 0."""
    ended = []
    for key in TIMED.summary(run):
        held, kept, over, is_mark = run.state[key], [], [], key[1] == MARKS
        run.steps -= 1 + len(held) // 8
        for applied in held:
            left = remaining_after(applied.expiry) if applied.expiry else None
            if left == 0:
                over.append(applied)
            elif applied.expiry and left is not None and left != applied.expiry.remaining:
                kept.append(applied._replace(expiry=applied.expiry._replace(remaining=left)))
            else:
                kept.append(applied)
        if over and not is_mark:
            kept, over = instances.parted(run, kept, over, is_final=False)
            ended += [(key[0], applied) for applied in over]
        if tuple(kept) != held:
            run.write(key, ABSENT if is_mark and not kept else tuple(kept), span)
    if ended or run.unsettled:
        _announce(run, ended, span)


def _announce(
    run: Transaction, ended: list[tuple[str, ConditionInstance]], span: Span | None
) -> None:
    """An instance's fields last until its triggers have run."""
    settle(run)
    for who, applied in ended:
        triggers.run_for(run, Moment.REMOVED, who, applied)
    for _, applied in ended:
        if applied.id:
            instances.erase(run, applied.id, span)
            settle(run)
