"""Reading and storing the fields of characters and the world, within their bounds."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from rulewright.interpreter.compiler import formulas
from rulewright.interpreter.compiler.closures import VARIES, constant, place_of, stored, value_of
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.errors import Refused
from rulewright.interpreter.model.instance_names import holder_of
from rulewright.interpreter.model.symbols import (
    WORLD,
    Condition,
    Counts,
    Field,
    Formula,
    Kind,
    Role,
    Value,
)
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.model.values import Map, show
from rulewright.interpreter.runtime.compiled_rulebook import Closure, CompiledRulebook, Frame
from rulewright.interpreter.runtime.state import CONDITIONS, KIND, ConditionInstance
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.names import listing
from rulewright.interpreter.source.phrases import term, tr
from rulewright.interpreter.source.positions import Span


def kind_of(run: Transaction, who: str) -> Kind:
    return run.rules.book.world if who == WORLD else run.rules.kinds[run.state[who, KIND]]


def names_held(run: Transaction, who: str) -> frozenset[str]:
    """Those of their conditions, with "" so that it is true; `while_held` keeps it under `who`."""
    held = run.state[who, CONDITIONS]
    run.steps -= len(held) // 8
    names = frozenset(["", *[each.name for each in held]])
    if run.state.tracks_changes:
        run.state.while_held[who] = names
    return names


class LinkedField:
    """A stored field's bounds and starting value, each a closure over `[who]`."""

    def __init__(self, rules: CompiledRulebook, field: Field) -> None:
        self.field = field
        self.is_resource = field.role is Role.RESOURCE
        self.is_machine = field.role is Role.STATE
        self.is_held = field.owner.type.tag is Tag.INSTANCE
        has_floor = self.is_resource and "min" not in field.declared.values
        floor = constant(0) if has_floor else None
        self.lowest = formulas.linked(rules, field.minimum) if field.minimum else floor
        self.highest = formulas.linked(rules, field.maximum) if field.maximum else None
        self.refuses = not self.is_resource and field.is_bounded
        start = field.default or (field.maximum if self.is_resource else None)
        plain = constant(field.initial if field.role is Role.STATE else 0)
        self.start = formulas.linked(rules, start) if start else plain
        ends = tuple(end and value_of(end) for end in (self.lowest, self.highest))
        self._fixed = None if VARIES in ends else ends
        # What a start or a reset always stores, if that is settled and within bounds.
        usual = value_of(self.start) if self._fixed else VARIES
        is_inside = ends == (None, None) or (
            type(usual) is int and self.clamped(None, "", usual) == usual
        )
        self.usual = usual if is_inside and not field.allowed else VARIES

    def bounds(self, run: Transaction | None, who: str) -> tuple[Any, Any]:
        """The lowest and highest values, where None is no bound."""
        return self.lowest and self.lowest(run, [who]), self.highest and self.highest(run, [who])

    def clamped(self, run: Transaction | None, who: str, value: int) -> int:
        lowest, highest = self._fixed or self.bounds(run, who)
        if highest is not None and value > highest:
            value = highest
        return lowest if lowest is not None and value < lowest else value

    def require_within(self, run: Transaction, who: str, value: Any) -> None:
        items = (value,) if type(value) is int else _bounded_items(self.field, value)
        if self.field.allowed or any(self.clamped(run, who, item) != item for item in items):
            label = tr("{who}'s {name}", who=who, name=term(self.field.name, "stat"))
            require_within(run, self.field, value, label, who)

    def store(self, run: Transaction, who: str, value: Any, span: Span | None) -> None:
        """Stores a stat or a resource; the caller settles afterwards."""
        if self.is_resource:
            value = self.clamped(run, who, value)
        elif self.refuses:
            self.require_within(run, who, value)
        if self.is_held:
            self.write(run, who, value, span)
        else:
            run.write((who, self.field.name), value, span)

    def write(self, run: Transaction, who: str, value: Any, span: Span | None) -> None:
        """A change to an instance wakes whatever reads what its holder has."""
        is_news = self.is_held and run.state[who, self.field.name] != value
        run.write((who, self.field.name), value, span)
        if is_news:
            run.unsettled.pop(who, None)
            run.touch((holder_of(who), CONDITIONS))


def stored_fields(rules: CompiledRulebook, kind: Kind) -> dict[str, LinkedField]:
    found = kind.with_role(Role.STAT, Role.RESOURCE, Role.STATE)
    return {field.name: rules.linked(LinkedField)[field] for field in found}


def linked(run: Transaction, field: Field) -> LinkedField:
    return run.rules.linked(LinkedField)[field]


def bounds(run: Transaction, who: str, field: Field) -> tuple[Any, Any]:
    return linked(run, field).bounds(run, who)


def starting_value(run: Transaction, who: str, field: Field) -> Any:
    return linked(run, field).start(run, [who])


def compile_read(rules: CompiledRulebook, node: ir.FieldRead, who: Closure) -> Closure:
    return rules.hooks.read(node, who, lambda owner: _compile_read(rules, node, owner))


def _compile_read(rules: CompiledRulebook, node: ir.FieldRead, who: Closure) -> Closure:
    name, (slot, key) = node.field.name, place_of(who)
    if node.aspect in (ir.Aspect.MINIMUM, ir.Aspect.MAXIMUM):
        return lambda run, frame: _bound(run, who(run, frame), name, node.aspect)
    is_value = node.field.owner.type.tag is Tag.KIND and node.aspect is ir.Aspect.VALUE
    modifiers = frozenset(rules.book.modifiers.get(name, ()) if is_value else ())
    formula = _formula_of(rules, node)
    if not modifiers and not formula:
        return stored(who, name)
    if formula and value_of(who) == WORLD:
        return lambda run, frame: formula(run, [WORLD])

    def worked_out(run: Transaction, frame: Frame) -> Any:
        owner = who(run, frame) if slot is None else frame[slot][key] if key else frame[slot]
        value = formula(run, [owner]) if formula else run.state[owner, name]
        if not modifiers or modifiers.isdisjoint(
            run.state.while_held.get(owner) or names_held(run, owner)
        ):
            return value
        return _with_modifiers(run, owner, name, value)

    return worked_out


def _formula_of(rules: CompiledRulebook, node: ir.FieldRead) -> Closure | None:
    """A derived value's closure over `[who]`, which goes by kind only if their formulas differ."""
    formula, name = node.field.formula, node.field.name
    if formula is None:
        return None
    kinds = rules.book.kinds_of(node.who.type) if node.who else ()
    # A constant would not notice that the character is gone.
    is_one = formulas.constant_of(rules, formula) is VARIES
    if is_one and all(kind.fields[name] is node.field for kind in kinds):
        return formulas.linked(rules, formula)
    return lambda run, frame: unmodified(run, frame[0], name)


def _bound(run: Transaction, who: str, name: str, aspect: ir.Aspect) -> Any:
    field = linked(run, kind_of(run, who).fields[name])
    # Only the side asked for is worked out, as the other may be reading this one.
    bound = field.highest if aspect is ir.Aspect.MAXIMUM else field.lowest
    if bound is None:
        side = tr("maximum") if aspect is ir.Aspect.MAXIMUM else tr("minimum")
        raise Refused(tr("{who}'s {name} has no {aspect}", who=who, name=name, aspect=side))
    return bound(run, [who])


def unmodified(run: Transaction, who: str, name: str) -> Any:
    formula = kind_of(run, who).fields[name].formula
    return run.rules.evaluate(run, formula, who) if formula else run.state[who, name]


def read(run: Transaction, who: str, name: str) -> Any:
    return _with_modifiers(run, who, name, unmodified(run, who, name))


def _with_modifiers(run: Transaction, who: str, name: str, value: Any) -> Any:
    for step in modifications(run, who, name, value):
        value = value if step.outranked_by else step.after
    return value


class Modification(NamedTuple):
    """What one instance makes of a value, or would but for another of its group."""

    condition: Condition
    instance: ConditionInstance
    before: Any
    after: Any
    outranked_by: ConditionInstance | None = None


def modifying(run: Transaction, who: str, name: str) -> list[tuple[Condition, ConditionInstance]]:
    """What `who` has that modifies a field: by `order`, and then in the order declared."""
    book = run.rules.book
    ranks = book.modifiers.get(name, {})
    held = run.state.get((who, CONDITIONS), ()) if ranks else ()
    found = [(book.conditions[each.name], each) for each in held if each.name in ranks]
    return sorted(found, key=lambda pair: (pair[0].order, ranks[pair[0].name]))


def modifications(run: Transaction, who: str, name: str, value: Any) -> Iterator[Modification]:
    """A group takes the place of its first member, where each is tried on the same value."""
    waiting = modifying(run, who, name)
    while waiting:
        group = waiting[0][0].group
        rivals = [pair for pair in waiting if pair[0].group == group] if group else waiting[:1]
        waiting = [pair for pair in waiting if pair[0].group != group] if group else waiting[1:]
        steps = [_modification(run, who, name, value, *pair) for pair in rivals]
        if steps[1:] and type(value) is Map:
            steps = _by_entry(run, who, steps)
        elif steps[1:]:
            best = _best(run, who, steps)
            steps = [
                best,
                *(s._replace(outranked_by=best.instance) for s in steps if s is not best),
            ]
        for step in steps:
            value = value if step.outranked_by else step.after
            yield step


def _by_entry(run: Transaction, who: str, tried: list[Modification]) -> list[Modification]:
    """On a map, only those that change the same entry are rivals."""
    value = start = tried[0].before
    changed = [{k: v for k, v in each.after.items() if start.get(k) != v} for each in tried]
    winners = {}
    for key in (key for entries in changed for key in entries):
        rivals = [s._replace(after=e[key]) for s, e in zip(tried, changed, strict=True) if key in e]
        winners[key] = _best(run, who, rivals).instance
    steps = []
    for step, entries in zip(tried, changed, strict=True):
        won = {key: item for key, item in entries.items() if winners[key] is step.instance}
        if entries and not won:
            steps.append(step._replace(outranked_by=winners[next(iter(entries))]))
        else:
            steps.append(step._replace(before=value, after=(value := Map(value | won))))
    return steps


def _best(run: Transaction, who: str, tried: list[Modification]) -> Modification:
    counts = run.rules.book.groups.get(tried[0].condition.group)
    if counts is Counts.LATEST:
        places = {each: place for place, each in enumerate(run.state[who, CONDITIONS])}
        return max(tried, key=lambda step: places[step.instance])
    return (min if counts is Counts.LOWEST else max)(tried, key=lambda step: step.after)


def _modification(
    run: Transaction,
    who: str,
    name: str,
    value: Any,
    condition: Condition,
    instance: ConditionInstance,
) -> Modification:
    given = [*map(instance.parameters.__getitem__, condition.parameters)]
    given += [instance.id] if instance.id else []
    after = run.rules.evaluate(run, condition.modifies[name], who, value, *given)
    return Modification(condition, instance, value, after)


def origin(declared: Value, bound: Formula | None) -> str:
    """What a bound is worked out from, in words; empty if it is a plain number."""
    if bound is None or isinstance(bound.value, ir.Constant):
        return ""
    if isinstance(declared, Field) and declared.sets and bound is declared.maximum:
        return tr("`{sets}`", sets=declared.sets)
    read = (n for n in ir.walk(bound.value) if isinstance(n, ir.FieldRead | ir.Option))
    names = dict.fromkeys(node.span.text.removeprefix("self.") for node in read)
    return listing(names or [bound.value.span.text], "and")


def why_held(field: Field, given: int, kept: int) -> str:
    """Names the bound that a resource stopped at."""
    side = tr("its maximum") if kept < given else tr("its minimum")
    source = origin(field, field.maximum if kept < given else field.minimum)
    return side + (tr(", set by {source}", source=source) if source else "")


def remark_if_held(run: Transaction, who: str, field: Field, given: Any) -> None:
    if (
        field.role is Role.RESOURCE
        and run.is_typed
        and (kept := run.state[who, field.name]) != given
    ):
        reason = why_held(field, given, kept)
        run.remarks.append(
            tr(
                "{who}'s {field} is {kept}, not {given}: that is {reason}",
                who=who,
                field=field.name,
                kept=kept,
                given=given,
                reason=reason,
            )
        )


def _is_group(declared: Value) -> bool:
    return declared.type.present.tag in (Tag.LIST, Tag.MAP)


def _bounded_items(declared: Value, value: Any) -> list[Any]:
    if not _is_group(declared):
        value = (value,)
    items = value.values() if isinstance(value, dict) else value or ()
    return [item for item in items if item is not None]


def require_within(run: Transaction, declared: Value, value: Any, label: str, *given: Any) -> None:
    """Refuses what `min`, `max` or `values` rule out; in a list or a map they bound each item."""
    items = _bounded_items(declared, value)
    subject = tr("each of {label}", label=label) if _is_group(declared) else label
    allowed = run.rules.evaluate(run, declared.allowed) if declared.allowed else ()
    for item in items if allowed else ():
        if item not in allowed:
            choices = listing(map(show, allowed)).replace("`", "")
            raise Refused(
                tr(
                    "{subject} must be {choices}, not {item}",
                    subject=subject,
                    choices=choices,
                    item=show(item),
                )
            )
    for bound, sign in ((declared.minimum, -1), (declared.maximum, 1)):
        if bound is None or value is None:
            continue
        limit = run.rules.evaluate(run, bound, *given)
        for item in items:
            if (item - limit) * sign > 0:
                said = {"subject": subject, "limit": show(limit), "item": show(item)}
                message = (
                    tr("{subject} must be at most {limit}, not {item}", **said)
                    if sign > 0
                    else tr("{subject} must be at least {limit}, not {item}", **said)
                )
                source = origin(declared, bound)
                raise Refused(
                    message, source and tr("that bound is set by {source}", source=source)
                )
