"""Compiles a checked expression to a closure over (run, frame)."""

from __future__ import annotations

from typing import Any

from rulewright.interpreter.compiler import (
    characters,
    clock,
    conditions,
    decks,
    dice,
    fields,
    formulas,
    lookups,
    possessions,
    procedures,
    questions,
)
from rulewright.interpreter.compiler.closures import (
    chosen_by,
    constant,
    folded,
    joined,
    local,
    or_else,
    slot_of,
)
from rulewright.interpreter.compiler.operations import SIZED, compile_compare, compile_operation
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.ir import Logic
from rulewright.interpreter.model.operators import require_size
from rulewright.interpreter.model.symbols import WORLD
from rulewright.interpreter.model.values import Map, weight, without_rolls
from rulewright.interpreter.runtime.compiled_rulebook import Closure, CompiledRulebook, Frame
from rulewright.interpreter.runtime.state import KIND, OPTION
from rulewright.interpreter.runtime.transaction import Transaction


def compile_expression(rules: CompiledRulebook, node: ir.Expression, keeps_faces: bool) -> Closure:
    match node:
        case ir.Constant():
            return constant(node.value)
        case ir.Local():
            return rules.stand_ins.get(node.variable) or local(node.variable.slot)
        case ir.Operation():
            return compile_operation(rules, node, keeps_faces)
        case ir.Dice():
            return dice.compile_dice(rules, node, keeps_faces)
        case ir.FieldRead():
            who = rules.compile(node.who) if node.who else constant(WORLD)
            return fields.compile_read(rules, node, who)
        case ir.Compare():
            return compile_compare(rules, node)
        case ir.Lazy():
            return _lazy(rules, node)
        case ir.Call():
            return procedures.compile_call(rules, node)
        case ir.Item() | ir.Lookup() | ir.Present() | ir.ChosenField():
            return lookups.compile_lookup(rules, node, forgiving=False)
        case ir.Total():
            inner = rules.total(node.value)
            if node.value.type == types.ROLL and isinstance(node.value, ir.Dice):
                return inner
            plain: Any = int if node.value.type == types.ROLL else without_rolls
            return folded(lambda run, frame: plain(inner(run, frame)), inner)
        case ir.Roll(span=span):
            kept = rules.total(node.dice)
            return lambda run, frame: dice.roll_value(run, kept(run, frame), span, keeps_faces)
        case ir.Deal():
            return decks.compile_deal(rules, node)
        case ir.Option():
            key = OPTION, node.option.name
            return lambda run, frame: run.state[key]
        case ir.ClockRead(unit=str(unit)):
            return lambda run, frame: clock.count(run.state, unit)
        case ir.ClockRead():
            return lambda run, frame: clock.actor(run.state)
        case ir.DefaultOf():
            assert node.field.default
            default = formulas.linked(rules, node.field.default)
            return folded(lambda run, frame: default(run, []), default)
        case ir.Comprehension():
            return _comprehension(rules, node.item, node.clauses)
        case ir.Every(kind=kind, with_offstage=with_offstage):
            return lambda run, frame: characters.every(run, kind, with_offstage)
        case ir.CastRead(key=key):
            empty = Map() if node.type.tag is types.Tag.MAP else ()
            return lambda run, frame: run.state.get(key, empty)
        case ir.IsKind(kind=kind):
            who, names = rules.compile(node.who), rules.linked(characters.kind_names)[kind]
            return lambda run, frame: bool(x := who(run, frame)) and run.state[x, KIND] in names
        case ir.Has():
            return conditions.compile_has(rules, node)
        case ir.Owned():
            return possessions.compile_owned(rules, node)
        case ir.Payment():
            return possessions.compile_payment(rules, node)
        case ir.New():
            return characters.compile_new(rules, node)
    assert isinstance(node, ir.Ask)
    return questions.compile_ask(rules, node)


def _lazy(rules: CompiledRulebook, node: ir.Lazy) -> Closure:
    if node.operator is Logic.FALLBACK:
        wanted = lookups.compile_lookup(rules, node.operands[0], forgiving=True)
        return or_else(wanted, rules.compile(node.operands[1]))
    first, second, *rest = map(rules.compile, node.operands)
    if node.operator is not Logic.IF:
        return joined(first, second, node.operator is Logic.OR)
    return chosen_by(first, second, *rest)


def _comprehension(
    rules: CompiledRulebook,
    wanted: ir.Expression,
    clauses: tuple[ir.Clause, ...],
    is_inner: bool = False,
) -> Closure:
    """The first `for` with the `if`s that follow it; any later `for` is a comprehension inside."""
    (variable, written), *rest = clauses
    assert variable
    source, slot, test = rules.compile(written), variable.slot, None
    while rest and not rest[0].variable:
        holds = rules.compile(rest.pop(0).value)
        test = joined(test, holds, False) if test else holds
    item = _comprehension(rules, wanted, tuple(rest), True) if rest else rules.compile(wanted)
    # Picking items out of a list builds nothing bigger than that list, if it is done only once.
    is_picked = isinstance(wanted, ir.Local) and wanted.variable is variable and not is_inner
    is_heavy = wanted.type.present.tag in SIZED and not is_picked
    source_slot, is_local = slot_of(source), slot_of(item) == slot

    def build(run: Transaction, frame: Frame) -> tuple[Any, ...]:
        elements, items = source(run, frame) if source_slot is None else frame[source_slot], []
        run.steps -= len(elements)
        if run.steps < 0:
            run.spend(0)
        for frame[slot] in elements:
            if test and not test(run, frame):
                continue
            if rest:
                items += item(run, frame)
                require_size(len(items))
            else:
                items.append(frame[slot] if is_local else item(run, frame))
                if is_heavy:
                    run.spend(weight(items[-1]) // 4)
        return tuple(items)

    return build
