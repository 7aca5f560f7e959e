"""Compiles operators, built-in functions and comparisons."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any

from rulewright.interpreter.compiler import dice
from rulewright.interpreter.compiler.closures import (
    VARIES,
    applied_to,
    by_source,
    folded,
    is_steady,
    joined,
    negated,
    slot_of,
    value_of,
)
from rulewright.interpreter.compiler.effects import divides_safely
from rulewright.interpreter.compiler.messages import remembering
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.dice import Combined, Pool, size_of
from rulewright.interpreter.model.errors import CommandError
from rulewright.interpreter.model.numbers import TOO_BIG, bounded
from rulewright.interpreter.model.operators import COMPARISONS, Comparator, Op
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.model.values import Record, weight
from rulewright.interpreter.runtime.compiled_rulebook import Closure, CompiledRulebook, Frame
from rulewright.interpreter.runtime.transaction import Transaction

_NESTING = (Tag.LIST, Tag.MAP, Tag.RECORD)
_HEAVY = (*_NESTING, Tag.DICE)
SIZED = (*_HEAVY, Tag.TEXT)
_LONG_TEXT = 100  # comparing a shorter one is quick, however long the other is
_GROWING = {Op.ADD: operator.add, Op.SUBTRACT: operator.sub, Op.MULTIPLY: operator.mul}
_SHRINKING = {Op.FLOOR_DIVIDE: operator.floordiv, Op.REMAINDER: operator.mod}
# With constant operands these are built once, since none is bigger than what was written.
_LITERALS = (Op.LIST, Op.MAP, Op.RECORD, Op.DICE, Op.COMBINE_DICE)


def compile_operation(rules: CompiledRulebook, node: ir.Operation, keeps_faces: bool) -> Closure:
    sign, span = node.operator, node.span
    is_roll = node.type == types.ROLL and keeps_faces
    holds_rolls = node.type != types.ROLL and types.holds(node.type, Tag.ROLL)
    keeps_faces = is_roll or holds_rolls or sign is Op.FACES
    operands = [rules.compile(operand, keeps_faces) for operand in node.operands]
    if sign is Op.DICE and node.operands[0].type == types.DICE:
        return operands[0]
    if not is_roll and (quick := _quick(rules, node, operands)):
        return quick
    function, charge = sign.given(node.detail), _charge(node)
    if rules.traced and node.type == types.TEXT and sign in (Op.TEXT, Op.JOIN, Op.CONCATENATE):
        function = remembering(node, function)

    def operate(run: Transaction, frame: Frame) -> Any:
        values = []
        for operand in operands:
            values.append(operand(run, frame))
        try:
            if is_roll:
                return dice.combine_rolls(run, sign, values)
            result = function(*values)
            if charge and run:
                values.append(result)
                charge(run, values)
        except CommandError as error:
            error.span = error.span or span
            raise
        return result

    is_foldable = not is_roll and (sign in _LITERALS or not charge) and sign is not Op.HAS_ROW
    return folded(operate, *operands) if is_foldable else operate


def _quick(rules: CompiledRulebook, node: ir.Operation, operands: list[Closure]) -> Closure | None:
    """A closure of its own for each of the commonest operations."""
    sign, kinds = node.operator, [operand.type for operand in node.operands]
    if sign is Op.NOT:
        return negated(*operands)
    if sign is Op.TEXT and rules.is_unwatched and [type.tag for type in kinds] == [Tag.ENUM]:
        return operands[0]
    if sign is Op.RECORD and not any(type.present.tag in _NESTING for type in kinds):
        return _flat_record(node.detail, operands)
    if sign is Op.IN and kinds[1].tag is Tag.MAP:
        return applied_to(sign.meaning, *operands)
    if sign is Op.IN and kinds[1].tag is Tag.LIST and kinds[1].item.present.tag not in _HEAVY:
        return _membership(operands[0], operands[1], kinds[0].present.tag is Tag.TEXT)
    if sign is Op.COUNT and kinds[0].item.present.tag not in SIZED:
        return _count(*operands)
    if sign in (Op.LEN, Op.ANY, Op.ALL) and (
        sign is Op.LEN or isinstance(node.operands[0], ir.Comprehension)
    ):
        # A comprehension has paid for its items already.
        function, (items,) = sign.meaning, operands
        return lambda run, frame: function(items(run, frame))
    if len(kinds) < 2 or not all(type in types.WHOLE for type in kinds):
        return None
    if sign in _GROWING:
        return _whole_arithmetic(node, *operands)
    if sign in _SHRINKING and divides_safely(node):
        return applied_to(_SHRINKING[sign], *operands)
    if sign in (Op.MIN, Op.MAX) and types.ROLL not in kinds:
        return reduce(partial(applied_to, min if sign is Op.MIN else max), operands)
    return None


def _flat_record(names: tuple[str, ...], operands: list[Closure]) -> Closure:
    usual = dict(zip(names, map(value_of, operands), strict=True))
    pairs = zip(names, operands, strict=True)
    copied, computed = by_source(pair for pair in pairs if usual[pair[0]] is VARIES)

    def build(run: Transaction, frame: Frame) -> Record:
        record = Record(usual)
        for name, slot in copied:
            record[name] = frame[slot]
        for name, value in computed:
            record[name] = value(run, frame)
        return record

    return folded(build, *operands)


def _membership(item: Closure, group: Closure, is_text: bool) -> Closure:
    slot, known = slot_of(item), value_of(item)

    def is_among(run: Transaction, frame: Frame) -> bool:
        sought = known if known is not VARIES else item(run, frame) if slot is None else frame[slot]
        items = group(run, frame)
        if is_text and len(sought or "") >= _LONG_TEXT:
            run.spend(weight(items) // 8)
        elif len(items) >= 16:
            run.spend(len(items) // 16)
        return sought in items

    return is_among


def _count(group: Closure, item: Closure) -> Closure:
    def count(run: Transaction, frame: Frame) -> int:
        items: tuple[Any, ...] = group(run, frame)
        if len(items) >= 16:
            run.spend(len(items) // 16)
        return items.count(item(run, frame))

    return count


def _charge(node: ir.Operation) -> Callable[[Transaction, Sequence[Any]], None] | None:
    """Counts work on big values (the operands, then the result) as steps, so no step is slow."""
    sign = node.operator
    sized = {
        place: part.type.present
        for place, part in enumerate((*node.operands, node))
        if part.type.present.tag in SIZED
    }
    is_wrapping = sign is Op.LIST and len(node.operands) == 1  # which doubles nothing
    if not sized or is_wrapping or sign in (Op.LEN, Op.FIRST, Op.FACES, Op.DICE):
        return None
    if sign in (Op.HIGHEST, Op.LOWEST):
        return lambda run, values: None if _is_light(values[0]) else run.spend(weight(values[0]))
    if sign is Op.COMBINE_DICE:
        return lambda run, values: run.spend(size_of(values[-1]))
    copies = sign in (Op.CONCATENATE, Op.MERGE)
    shallow = (types.TEXT,) if copies else ()
    items = (item.present for type in sized.values() for item in type.items)
    is_flat = all(item.tag not in SIZED or item in shallow for item in items)
    share = 512 if copies else 16

    def by_length(run: Transaction, values: Sequence[Any]) -> None:
        size = 0
        for place in sized:
            size += len(values[place] or ())
        if size >= share:
            run.spend(size // share)

    def by_weight(run: Transaction, values: Sequence[Any]) -> None:
        run.spend(weight(tuple(values)) // 8)

    if is_flat and all(type.tag is not Tag.DICE for type in sized.values()):
        return by_length
    if all(type.tag is Tag.DICE for type in sized.values()):
        return lambda run, values: None if all(map(_is_light, values)) else by_weight(run, values)
    return by_weight


def _is_light(value: Any) -> bool:
    """Whether it is no more than `2d6 + 3`, which is quicker to see than to weigh."""
    if type(value) is Combined:
        return [*map(type, value.operands)] == [Pool, int] and _is_light(value.operands[0])
    return value.is_plain if type(value) is Pool else type(value) is int


def _whole_arithmetic(node: ir.Operation, left: Closure, right: Closure) -> Closure:
    apply, span, too_small = _GROWING[node.operator], node.span, -TOO_BIG
    slot, other, known = slot_of(left), slot_of(right), value_of(right)

    def operate(run: Transaction, frame: Frame) -> Any:
        first = left(run, frame) if slot is None else frame[slot]
        second = (
            known if known is not VARIES else right(run, frame) if other is None else frame[other]
        )
        result = apply(first, second)
        if too_small < result < TOO_BIG:
            return result
        try:
            return bounded(result)
        except CommandError as error:
            error.span = span
            raise

    return folded(operate, left, right)


def _by_rank(test: Callable[[int, int], bool], ranks: dict[str, int], a: str, b: str) -> bool:
    return test(ranks[a], ranks[b])


def compile_compare(rules: CompiledRulebook, node: ir.Compare) -> Closure:
    is_ordering = node.operators[0] not in (Comparator.EQUAL, Comparator.UNEQUAL)
    is_noted = rules.traced and is_ordering and any(o.type == types.ROLL for o in node.operands)
    operands = [rules.compile(operand, is_noted) for operand in node.operands]
    tests, ranks = [COMPARISONS[sign] for sign in node.operators], node.ranks
    is_sized = all(operand.type.present.tag in SIZED for operand in node.operands)
    # Comparing with a short text is quick, however long the other is.
    is_sized &= not any(isinstance(text := value_of(o), str) and len(text) < 1000 for o in operands)
    if ranks:
        tests = [partial(_by_rank, test, ranks) for test in tests]
    if not (is_noted or is_sized) and all(map(is_steady, operands[1:-1])):
        pairs = map(applied_to, tests, operands, operands[1:])
        return reduce(partial(joined, decisive=False), pairs)
    first, links = operands[0], list(zip(tests, operands[1:], strict=True))

    def compare(run: Transaction, frame: Frame) -> bool:
        b = first(run, frame)
        for test, operand in links:
            a, b = b, operand(run, frame)
            if is_noted and len(tests) == 1:
                dice.note_comparison(run, a, b)
            if is_sized and not (isinstance(a, str) and len(a) < 1000):
                run.spend(weight(a) // 8)
            if not test(a, b):
                return False
        return True

    return compare
