"""Compiles assignment and `spend`: the statements that store into a place."""

from __future__ import annotations

from typing import Any

from rulewright.interpreter.compiler import fields, machines
from rulewright.interpreter.compiler.closures import constant, slot_of
from rulewright.interpreter.compiler.dice import combine_rolls, working_of
from rulewright.interpreter.compiler.lookups import is_none, missing_item
from rulewright.interpreter.compiler.references import storable
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.errors import Refused
from rulewright.interpreter.model.operators import Op, sized
from rulewright.interpreter.model.symbols import WORLD
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.model.values import weight
from rulewright.interpreter.runtime.compiled_rulebook import Closure, CompiledRulebook, Frame
from rulewright.interpreter.runtime.dice_source import Throw
from rulewright.interpreter.runtime.events import Let
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.phrases import dotted_term, series, tr
from rulewright.interpreter.source.positions import Span

# The owner and the field (both empty for a local), and the keys down to the item
Address = tuple[str, str, list[Any]]


class Place:
    """A local or a field, and a path of items inside it."""

    def __init__(self, rules: CompiledRulebook, node: ir.Expression) -> None:
        self.node = node
        self.path: list[ir.Item] = []
        while isinstance(node, ir.Item | ir.Present):
            if isinstance(node, ir.Item):
                self.path.insert(0, node)
            node = node.target if isinstance(node, ir.Item) else node.value
        self.keys = [rules.total(item.key) for item in self.path]
        self.slot = node.variable.slot if isinstance(node, ir.Local) else None
        self.field = node.field.name if isinstance(node, ir.FieldRead) else ""
        self.chosen = rules.compile(node.key) if isinstance(node, ir.ChosenField) else None
        self.is_field = self.slot is None
        owner = node.who if isinstance(node, ir.FieldRead | ir.ChosenField) else None
        self.who = owner and rules.compile(owner)
        self.links = rules.linked(fields.stored_fields)

    def address(self, run: Transaction, frame: Frame) -> Address:
        who = self.who(run, frame) if self.who else WORLD if self.is_field else ""
        field = self.chosen(run, frame) if self.chosen else self.field
        return who, field, [key(run, frame) for key in self.keys] if self.keys else []

    def _containers(self, run: Transaction, frame: Frame, address: Address) -> list[Any]:
        """The stored root, and each group on the way to the item."""
        who, field, keys = address
        found = [run.state[who, field] if self.slot is None else frame[self.slot]]
        for position, (item, key) in enumerate(zip(self.path, keys, strict=True), 1):
            if found[-1] is None:
                raise is_none(item.target)
            if position < len(keys):
                found.append(_item_or_missing(run, item, found[-1], key))
        return found

    def get(self, run: Transaction, frame: Frame, address: Address, missing: Any = None) -> Any:
        if self.path:
            group, key = self._containers(run, frame, address)[-1], address[2][-1]
            if missing is not None and isinstance(group, dict) and not self.path[-1].missing:
                return group.get(key, missing)
            value = _item_or_missing(run, self.path[-1], group, key)
        else:
            value = run.state[address[0], address[1]] if self.slot is None else frame[self.slot]
        if value is None:
            raise is_none(self.node)
        return value

    def set(
        self,
        run: Transaction,
        frame: Frame,
        address: Address,
        value: Any,
        span: Span,
        forced: bool = False,
    ) -> None:
        who, field, keys = address
        if self.path:
            steps = zip(self.path, self._containers(run, frame, address), keys, strict=True)
            for item, group, key in reversed(list(steps)):
                value = _with_item(item, group, key, value)
                run.spend(len(value) // 64)
        if self.slot is not None:
            frame[self.slot] = value
            return
        link = self.links[fields.kind_of(run, who)][field]
        if link.is_machine and not forced:
            machines.assign(run, who, link.field, value, span)
        else:
            link.store(run, who, value, span)
            if not run.calls:
                fields.remark_if_held(run, who, link.field, value)


def _item_or_missing(run: Transaction, node: ir.Item, group: Any, key: Any) -> Any:
    if isinstance(node.missing, ir.DefaultOf) and node.missing.field.default and key not in group:
        return run.rules.evaluate(run, node.missing.field.default)
    return _item(node, group, key)


def _item(node: ir.Item, group: Any, key: Any) -> Any:
    try:
        return group[key]
    except LookupError:
        raise missing_item(node, group, key) from None


def _with_item(node: ir.Item, group: Any, key: Any, value: Any) -> Any:
    if isinstance(group, dict):
        return sized(type(group)(group | {key: value}))
    _item(node, group, key)
    items = list(group)
    items[key] = value
    return tuple(items)


def compile_assign(rules: CompiledRulebook, node: ir.Assign) -> Closure:
    value, span = rules.compile(node.value), node.span
    if isinstance(node.target, ir.Local):
        return compile_let(rules, node.target.variable, value, span)
    place = Place(rules, node.target)
    combine = node.operator.given(node.detail) if node.operator else None
    is_roll = node.target.type.present == types.ROLL
    is_group = node.target.type.present.tag in (Tag.LIST, Tag.MAP, Tag.TEXT, Tag.RECORD)
    stores_others = place.is_field and types.refers(node.value.type)
    stores_others = stores_others and node.operator not in (Op.WITHOUT, Op.WITHOUT_KEYS)

    def assign(run: Transaction, frame: Frame) -> None:
        address = place.address(run, frame)
        new = value(run, frame)
        if is_group and place.is_field:
            run.spend(weight(new) // 16)
        if stores_others:
            new = storable(run, new, node.target.type)
        if node.operator and is_roll:
            new = combine_rolls(run, node.operator, [place.get(run, frame, address), new])
        elif combine:
            new = combine(place.get(run, frame, address), new)
            run.spend(len(new) // (16 if node.operator is Op.WITHOUT else 256) if is_group else 0)
        place.set(run, frame, address, new, span, node.forced)
        if place.is_field and run.unsettled:
            machines.settle(run)

    name, links = place.field, place.links
    slot = slot_of(who := place.who or constant(WORLD))

    def assign_plainly(run: Transaction, frame: Frame) -> None:
        owner, new = who(run, frame) if slot is None else frame[slot], value(run, frame)
        new = combine(run.state[owner, name], new) if combine else new
        links[fields.kind_of(run, owner)][name].store(run, owner, new, span)
        if run.unsettled:
            machines.settle(run)

    is_plain = isinstance(node.target, ir.FieldRead) and node.target.type in (types.INT, types.BOOL)
    return assign_plainly if is_plain and not rules.traced else assign


def compile_let(
    rules: CompiledRulebook, variable: ir.Variable, value: Closure, span: Span | None
) -> Closure:
    """Without a `span`, it is not recorded."""
    slot, name = variable.slot, variable.name

    def let(run: Transaction, frame: Frame) -> None:
        frame[slot] = value(run, frame)

    def traced_let(run: Transaction, frame: Frame) -> None:
        frame[slot] = value(run, frame)
        working = working_of(run, frame[slot])
        run.record(Let(name, frame[slot], working if isinstance(working, Throw) else None), span)

    return traced_let if rules.traced and span else let


def compile_spend(rules: CompiledRulebook, node: ir.Spend) -> Closure:
    amount = rules.total(node.amount)
    places = [Place(rules, place) for place in node.places]
    refusal = node.refusal and rules.compile(node.refusal)

    def spend(run: Transaction, frame: Frame) -> None:
        wanted = owed = int(amount(run, frame))
        if wanted < 0:
            raise Refused(tr("cannot spend a negative amount ({wanted})", wanted=wanted))
        sources: dict[Any, tuple[Place, Address, int, int]] = {}
        for place in places:
            address = place.address(run, frame)
            held = place.get(run, frame, address, missing=0)
            spare = max(held - _floor(run, *address[:2]), 0)
            if (identity := (place.slot, *address[:2], *address[2])) not in sources:
                sources[identity] = place, address, held, spare
                owed -= spare
        if owed > 0:
            shortfall = refusal(run, frame) if refusal else _shortfall(sources, wanted)
            raise Refused(shortfall, span=node.span)
        for place, address, held, spare in sources.values():
            if taken := min(wanted, spare):
                left = held - taken if type(held) is int else combine_rolls(run, "-", [held, taken])
                place.set(run, frame, address, left, node.span)
                wanted -= taken
        if run.unsettled and any(place.is_field for place in places):
            machines.settle(run)

    return spend


def _floor(run: Transaction, who: str, name: str) -> int:
    field = fields.kind_of(run, who).fields[name] if name else None
    return max(run.rules.evaluate(run, field.minimum, who), 0) if field and field.minimum else 0


def _shortfall(sources: dict[Any, tuple[Place, Address, int, int]], wanted: int) -> str:
    parts, owner = [], None
    for place, (who, field, keys), held, spare in sources.values():
        path = ".".join(map(str, (field, *keys)))
        name = dotted_term(path, "stat") if field else place.node.span.text
        subject = (
            ""
            if who == owner
            else tr("{value} has ", value=tr("the world") if who == WORLD else who)
            if who
            else tr("there are ")
        )
        parts.append(
            series((subject, f"{held} ", name), "")
            + (tr(" ({spare} to spare)", spare=spare) if 0 <= spare < held else "")
        )
        owner = who
    return tr("{items} and needs {wanted}", items=series(parts, tr(" and ")), wanted=wanted)
