"""Locals, parameters, private procedures, tables and conditions that nothing uses."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulewright.interpreter.check.effects import Code
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.decks import decks_of
from rulewright.interpreter.model.symbols import (
    THIS,
    Body,
    Condition,
    Moment,
    Procedure,
    Symbol,
    Tactic,
    Value,
)
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.source.diagnostics import Diagnostic
from rulewright.interpreter.source.names import NAME, nearest
from rulewright.interpreter.tools.lint.codes import finding
from rulewright.interpreter.tools.lint.subject import Subject

_ON_PURPOSE = "remove it, or start its name with `_` if that is meant"


def check_bodies(subject: Subject) -> Iterator[Diagnostic]:
    for symbol, code in subject.code:
        if isinstance(code, Body):
            yield from _locals(subject, code)
            if isinstance(symbol, Procedure) and not isinstance(symbol, Tactic):
                yield from _parameters(subject, symbol)


def check(subject: Subject) -> Iterator[Diagnostic]:
    yield from check_bodies(subject)
    yield from _declarations(subject)
    yield from _tactics(subject) if subject.loaded else ()
    yield from _condition_parameters(subject) if subject.loaded else ()
    for name, group in subject.book.declared.section("param_groups").items():
        if subject.is_written_once(name):
            hint = f"write `{name}: group` among a procedure's `params`, or remove it"
            yield finding("unused-parameter", f"nothing uses the group `{name}`", group.span, hint)


def _read_in(subject: Subject, *codes: Code | None) -> set[ir.Variable]:
    nodes = subject.nodes_of(*codes)
    stores = {node.target for node in nodes if isinstance(node, ir.Assign)}
    return {node.variable for node in nodes if isinstance(node, ir.Local) and node not in stores}


def _locals(subject: Subject, body: Body) -> Iterator[Diagnostic]:
    read = _read_in(subject, body)
    for let in (node for node in subject.nodes_of(body) if isinstance(node, ir.Let)):
        name = let.variable.name
        if let.variable in read or name.startswith("_"):
            continue
        if subject.is_sound(body) or (
            subject.is_sound_node(let) and _is_written_once(name, let.span.fragment.text)
        ):
            yield finding("unused-local", f"`{name}` is never read", let.variable.span, _ON_PURPOSE)


def _is_written_once(name: str, text: str) -> bool:
    """Also false where a misspelling of it may be the mistake that loading reports."""
    words = re.findall(NAME, text)
    return words.count(name) == 1 and not nearest(name, set(words) - {name})


def _parameters(subject: Subject, procedure: Procedure) -> Iterator[Diagnostic]:
    codes: list[Code | None] = [procedure.body, procedure.headline]
    codes += subject.graph.around.get(procedure.name, ())
    for value in procedure.parameters.values():
        codes += [value.default, value.minimum, value.maximum]
    if not subject.is_sound(*codes) or _is_hook(procedure):
        return
    if not subject.loaded and _may_have_lost_code(subject, procedure):
        return
    read = {variable.name for variable in _read_in(subject, *codes)}
    for moment in (Moment.BEFORE, Moment.AFTER):
        triggers = subject.book.triggers_on.get((moment, procedure.name), ())
        read |= {t.declared.text("for") for t in triggers if t.only_for is not None}
    read |= {THIS} if procedure.feature else set()
    # A replacement must keep the parameters that its base's callers give.
    replaced = procedure.declared.replaces
    inherited = replaced.section("params") if replaced else {}
    # One that takes a whole group need not read all of it.
    groups = subject.book.declared.section("param_groups").values()
    shared = {declared for group in groups for declared in group.section("params").values()}
    for name, parameter in procedure.parameters.items():
        is_given = name in inherited or parameter.declared in shared
        if name not in read and not is_given and not name.startswith("_"):
            message = f"`{procedure.name}` never reads `{name}`"
            yield finding("unused-parameter", message, parameter.declared.span, _ON_PURPOSE)


def _is_hook(procedure: Procedure) -> bool:
    """A procedure of one fixed line, or of none, is there for triggers and house rules."""
    match procedure.body.statements:
        case [ir.Evaluate(value=ir.Constant())] | [ir.Jump(value=None)]:
            return True
        case [ir.Jump(value=ir.Constant())]:
            return bool(procedure.declared.doc)
    return False


def _may_have_lost_code(subject: Subject, procedure: Procedure) -> bool:
    triggers = subject.book.triggers.values()
    is_lost = any(not t.subject or not t.body.statements or t.declared.broken for t in triggers)
    return is_lost or procedure.declared.broken or subject.book.declared.broken


def _declarations(subject: Subject) -> Iterator[Diagnostic]:
    book = subject.book
    used: set[object] = {*subject.tables_tested, *(t.condition for t in book.trigger_events())}
    for user, code in subject.code:
        for node in subject.nodes_of(code):
            match node:
                case ir.Call() if node.procedure is not user:
                    used.add(node.procedure)
                case ir.Deal():
                    used.add(node.deck)
                case ir.Lookup() if node.table is not user:
                    used.add(node.table)
                case ir.Apply(which=ir.Expression(type=type)) if (
                    type == types.OPEN_ENUMS["condition"]
                ):
                    used.update(book.conditions.values())
                case ir.Apply() | ir.Has() | ir.Remove():
                    used.add(node.condition)
                case ir.Constant() if node.type in types.OPEN_ENUMS.values():
                    used.add(book.conditions[node.value])
    for block in book.declared.section("stat_blocks").values():
        used.update(map(book.procedures.get, block.section("lines")))
        used.update(map(book.procedures.get, block.section("paragraphs")))
    tables = [table for table in book.tables.values() if table not in used]
    enums = _enums_used(subject) if tables else set()
    used.update(table for table in tables if table.keys and table.keys.type.name in enums)
    used.update(book.tactics)
    if book.misfits:  # what only they called is no fault of the house rule's
        used.update(rule for rule in book.procedures.values() if not rule.declared.from_house_rule)
    wanted: list[Symbol] = [rule for rule in book.procedures.values() if rule.private]
    # A feature is there for players to choose, so no rule need give it.
    used.update(granted for feature in book.conditions.values() for granted in feature.grants)
    conditions = (condition for condition in book.conditions.values() if not condition.is_feature)
    wanted += (one for one in (*tables, *conditions) if not one.declared.doc)
    for symbol in (s for s in wanted if s not in used and not s.declared.pack):
        is_sure = subject.loaded or subject.is_written_once(symbol.name)
        if is_sure and not subject.in_examples(symbol.name, *symbol.declared.aliases):
            yield _idle(symbol)


def _tactics(subject: Subject) -> Iterator[Diagnostic]:
    book = subject.book
    for declared in book.declared.section("tactics").values():
        if book.declared.scalars("extends") and not declared.from_house_rule:
            continue  # a house rule may reword a question, or do without forecasts
        tactic = book.procedures.get(f"tactic.{declared.name}")
        if not isinstance(tactic, Tactic):
            message = f"nothing uses the tactic `{declared.name}`, since there is no `forecast`"
            yield finding("unused-procedure", message, declared.span, "declare one, or remove this")
            continue
        asks = [ask for ask in subject.every(ir.Ask) if ask.type.present == tactic.result.present]
        for words in declared.scalars("answers"):
            if not any(words.text.strip() in ask.question.span.text for ask in asks):
                message = f"no question for {tactic.result.present.phrase} has these words"
                hint = "copy some from the text of the `ask`, and check `returns`"
                yield finding("unused-procedure", message, words.span, hint)


def _idle(symbol: Symbol) -> Diagnostic:
    name, span = symbol.name, symbol.declared.span
    if isinstance(symbol, Procedure):
        message = f"nothing calls the private procedure `{name}`"
        hint = "call it, remove it, or drop `private` to offer it to the GM"
        return finding("unused-procedure", message, span, hint)
    if isinstance(symbol, Condition):
        message = f"nothing applies or tests the condition `{name}`"
        hint = "apply it or remove it; if the GM applies it by hand, say so in its `doc`"
        return finding("unused-condition", message, span, hint)
    hint = "use it or remove it; if the GM uses it by hand, say so in its `doc`"
    return finding("unused-table", f"nothing uses the {symbol.declared.sort} `{name}`", span, hint)


def _enums_used(subject: Subject) -> set[str]:
    piles = {f for deck in decks_of(subject.book).values() for f in (deck.drawn, deck.discards)}
    values = [s for s in subject.book.symbols() if isinstance(s, Value) and s not in piles]
    pending: list[types.Type] = [value.type for value in values]
    pending += [enum.type for value in values for enum in value.naming_enums]
    pending += [table.row_type for table in subject.book.tables.values()]
    own = {pile.declared.span for pile in piles}
    for sort in (ir.Constant, ir.Operation):
        pending += {node.type for node in subject.every(sort) if node.span not in own}
    for type in pending:
        pending += type.items
    return {type.name for type in pending if type.tag is Tag.ENUM}


def _condition_parameters(subject: Subject) -> Iterator[Diagnostic]:
    """Numbers only, and of a condition that does something; the rest may be notes for the GM."""
    codes: dict[Condition, list[Code]] = {
        condition: [*condition.modifies.values()] for condition in subject.book.conditions.values()
    }
    for trigger in subject.book.trigger_events():
        if trigger.condition:
            codes[trigger.condition].append(trigger.body)
    picked: set[tuple[Condition, str]] = set()
    for node in subject.every(ir.Has) + subject.every(ir.Remove):
        if node.condition is None:
            continue
        is_listed = isinstance(node, ir.Has) and node.type.tag in (Tag.LIST, Tag.RECORD)
        names = node.condition.parameters if is_listed else dict(node.arguments)
        picked.update((node.condition, name) for name in names)
    for condition, rules in codes.items():
        rules += (v.default for v in condition.parameters.values() if rules and v.default)
        read = {variable.name for variable in _read_in(subject, *rules)}
        for name, value in condition.parameters.items() if rules else ():
            is_used = name in read or (condition, name) in picked or name.startswith("_")
            if value.type in types.NUMERIC and not is_used and not value.declared.doc:
                message = (
                    f"nothing reads `{name}` of the {condition.declared.sort} `{condition.name}`"
                )
                yield finding("unused-parameter", message, value.declared.span, _ON_PURPOSE)
