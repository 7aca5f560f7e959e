"""Compiles the expressions that roll dice or keep them, and notes how each roll was reached."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from rulewright.interpreter.compiler.closures import constant
from rulewright.interpreter.model import dice, ir
from rulewright.interpreter.model.dice import Combined, Modifier, Pool
from rulewright.interpreter.model.errors import CommandError
from rulewright.interpreter.model.numbers import ARITHMETIC, bounded
from rulewright.interpreter.model.operators import Op, require_size
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.model.values import Roll
from rulewright.interpreter.runtime.compiled_rulebook import Closure, CompiledRulebook, Frame
from rulewright.interpreter.runtime.dice_source import Against, Sum, Throw
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.positions import Span

_MOST_TERMS = 40


def constant_pool(node: ir.Dice) -> Pool | None:
    """The pool, if every part of it is written out."""
    faces: Any = node.faces
    is_listed = isinstance(faces, ir.Operation) and faces.operator is Op.LIST
    listed = faces.operands if is_listed else () if isinstance(faces, str) else (faces,)
    amounts: list[Any] = [modifier.amount for modifier in node.modifiers]
    parts: list[Any] = [node.count, *listed, *filter(None, amounts)]
    if not all(isinstance(part, ir.Constant) for part in parts):
        return None
    if not isinstance(faces, str):
        faces = tuple(face.value for face in listed) if is_listed else faces.value
    pairs = zip(node.modifiers, amounts, strict=True)
    return Pool(
        parts[0].value, faces, tuple(Modifier(m.name, m.test, a and a.value) for m, a in pairs)
    )


def compile_dice(rules: CompiledRulebook, node: ir.Dice, keeps_faces: bool) -> Closure:
    span, pool = node.span, constant_pool(node)
    build = _builder(rules, node) if pool is None else constant(pool)
    if node.type.tag is Tag.DICE:
        return build
    if pool is not None:
        with suppress(CommandError):
            dice.validate(pool)
            if keeps_faces:
                return lambda run, frame: as_roll(run, run.roll(pool, span, True))
            return lambda run, frame: run.roll(pool, span, False).total
    return lambda run, frame: roll_value(run, build(run, frame), span, keeps_faces)


def _builder(rules: CompiledRulebook, node: ir.Dice) -> Closure:
    number = rules.total(node.count)
    named = node.faces
    faces = (lambda run, frame: named) if isinstance(named, str) else rules.total(named)
    amounts = [
        (name, test, amount and rules.total(amount)) for name, test, amount in node.modifiers
    ]

    def build(run: Transaction, frame: Frame) -> Any:
        size, sides = number(run, frame), faces(run, frame)
        modifiers = tuple(Modifier(n, test, a and a(run, frame)) for n, test, a in amounts)
        return dice.within_size(Pool(size, sides, modifiers))

    return build


def roll_value(run: Transaction, value: Any, span: Span, keeps_faces: bool) -> Any:
    """Rolls a `dice` value, left to right."""
    try:
        if isinstance(value, Combined):
            run.spend(1)
            operands = [roll_value(run, part, span, keeps_faces) for part in value.operands]
            if keeps_faces:
                return combine_rolls(run, value.operator, operands)
            return ARITHMETIC[value.operator](*operands)
        if not isinstance(value, Pool):
            return value
        pool = value
        if not value.is_plain:
            number, faces = (roll_value(run, part, span, False) for part in value[:2])
            amounts = (
                m._replace(amount=roll_value(run, m.amount, span, False)) for m in value.modifiers
            )
            pool = Pool(number, faces, tuple(amounts))
            run.spend(len(faces) // 16 if type(faces) is tuple else 0)
        dice.validate(pool)
        throw = run.roll(pool, span, keeps_faces)
        return as_roll(run, throw) if keeps_faces else bounded(throw.total)
    except CommandError as error:
        error.span = error.span or span
        raise


def as_roll(run: Transaction, throw: Throw) -> Roll:
    roll = Roll(bounded(throw.total))
    roll.faces = tuple(throw.kept)
    if run.rules.traced:
        run.workings[id(roll)] = roll, throw
    return roll


def combine_rolls(run: Transaction, sign: str, operands: list[Any]) -> Any:
    """Arithmetic that keeps its operands' faces."""
    total = ARITHMETIC[sign](*operands)
    rolls = [operand for operand in operands if isinstance(operand, Roll)]
    if not rolls or not isinstance(total, int):
        return total
    if sign in (Op.ADD, Op.SUBTRACT) and type(operands[1]) is int and operands[1] == 0:
        return operands[0]
    combined = Roll(total)
    combined.faces = tuple([face for roll in rolls for face in roll.faces])
    require_size(len(combined.faces))
    run.spend(len(combined.faces) // 16)
    if run.rules.traced and any(id(roll) in run.workings for roll in rolls):
        parts = tuple(working_of(run, operand) for operand in operands)
        terms = sum(part.terms if isinstance(part, Sum) else 1 for part in parts) + (not parts[1:])
        if terms <= _MOST_TERMS:
            run.workings[id(combined)] = combined, (whole := Sum(str(sign), parts, total, terms))
            _show_as(whole, parts)
    return combined


def note_comparison(run: Transaction, left: Any, right: Any) -> None:
    """Has a roll shown with what it was up against."""
    if not isinstance(left, Roll):
        left, right = right, left
    if id(left) in run.workings:
        whole = Against(working_of(run, left), working_of(run, right))
        _show_as(whole, whole)


def working_of(run: Transaction, value: Any) -> Any:
    """The throw or the sum that a roll came from in this command, or else the value itself."""
    return run.workings.get(id(value), (value, value))[1]


def _show_as(whole: Sum | Against, parts: tuple[Any, ...]) -> None:
    for part in parts:
        if isinstance(part, Throw):
            part.working = whole
        elif isinstance(part, Sum):
            _show_as(whole, part.operands)
