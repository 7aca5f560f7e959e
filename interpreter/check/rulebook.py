"""The second pass: checks the code of every declaration."""

from __future__ import annotations

from functools import partial

from rulewright.interpreter.check import effects, entry_modifiers, features, yaml_values
from rulewright.interpreter.check.checker import Checker, Given, as_given, inherited_parameters, own
from rulewright.interpreter.check.declarations import declare
from rulewright.interpreter.check.forecasts import check_plan
from rulewright.interpreter.check.kinds import state_name
from rulewright.interpreter.check.misfit_tactics import misfits_in, without
from rulewright.interpreter.check.presets import check_preset
from rulewright.interpreter.check.reads import note_reads
from rulewright.interpreter.check.rows import check_cells
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.check.sheets import check_sheets
from rulewright.interpreter.check.shortcuts import check_shortcut
from rulewright.interpreter.check.stat_blocks import check_stat_blocks
from rulewright.interpreter.check.triggers import check_trigger
from rulewright.interpreter.check.type_names import named_by
from rulewright.interpreter.check.unchecked import UncheckedPreset, UncheckedRow
from rulewright.interpreter.model import ir, symbols, types
from rulewright.interpreter.model.ir_base import Binding
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Formula, Role, Symbol
from rulewright.interpreter.model.types import BOOL, DICE, INVALID, NUMBER, TEXT, Tag
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.rulebook.row_keys import read_band
from rulewright.interpreter.rulebook.unread_entries import UnreadPreset, UnreadRow
from rulewright.interpreter.source.diagnostics import Mistake, Problems
from rulewright.interpreter.source.files import Bundle
from rulewright.interpreter.source.names import loose
from rulewright.interpreter.source.nodes import Scalar
from rulewright.interpreter.source.phrases import tr


def check_rulebook(declared: Declaration, bundle: Bundle, problems: Problems) -> Rulebook:
    book = rest = _checked(declared, bundle, problems)
    left, set_aside = problems, dict[str, str]()
    while left and (misfits := misfits_in(rest.declared, left)):
        set_aside |= {part.name: found.message for part, found in misfits.items()}
        rest = _checked(without(rest.declared, misfits), bundle, left := Problems())
    if left:
        return book
    problems.clear()
    rest.misfits = set_aside
    return rest


def _checked(declared: Declaration, bundle: Bundle, problems: Problems) -> Rulebook:
    book = Rulebook(declared, bundle)
    declare(book, problems)
    for name, preset in book.presets.items():
        if isinstance(preset.declared, UnreadPreset):
            book.presets[name] = UncheckedPreset(preset, book)
    checker = Checker(book, problems)
    for symbol in list(book.symbols()):
        try:
            _check(checker, symbol)
        except Mistake as mistake:
            problems.append(mistake.diagnostic)
        except RecursionError:
            message = f"`{symbol.name}` depends on too long a chain of other rules"
            problems.add("limit", message, symbol.declared.span, "declare `returns` or shorten it")
            return book
    for rank, condition in enumerate(book.conditions.values()):
        features.index_feature(book, condition, rank)
    for kind in (*book.kinds.values(), book.world):
        for field in kind.fields.values():
            features.note_stored(book, field.type)
    for rank, trigger in enumerate(book.trigger_events()):
        trigger.rank = rank
        book.triggers_on.setdefault((trigger.event, trigger.subject), []).append(trigger)
    check_stat_blocks(book, problems)
    check_sheets(book, problems)
    effects.check_effects(graph := effects.CallGraph(book), problems)
    note_reads(book, graph)
    return book


def _check(checker: Checker, symbol: Symbol) -> None:
    declared = symbol.declared
    match symbol:
        case symbols.Field(role=Role.DERIVED):
            checker.type_of(symbol, declared.span)
        case symbols.Field(role=Role.STATE):
            _machine(checker, symbol)
        case symbols.Field():
            checker.bounded_value(symbol, [own(symbol.owner.type, symbol)])
            symbol.sets_above = checker.formula(declared, "sets_above", types.INT)
        case symbols.Value() if declared.sort != "parameter":
            checker.bounded_value(symbol)
        case symbols.Procedure():
            _procedure(checker, symbol)
        case symbols.Condition():
            _condition(checker, symbol)
            features.check_links(checker.book, symbol, checker.problems)
        case symbols.Table():
            _table(checker, symbol)
        case symbols.Unit(among=symbols.Kind() as kind):
            given = [own(kind.type, symbol)]
            symbol.when = checker.formula(declared, "when", BOOL, given)
            symbol.order = _order(checker, checker.formula(declared, "order", None, given))
        case symbols.Preset() if not isinstance(symbol, UncheckedPreset):
            check_preset(checker, symbol)
        case symbols.Trigger() if "on" in declared.values:
            check_trigger(checker, symbol)
        case symbols.Invariant():
            _invariant(checker, symbol)
        case symbols.View():
            _view(checker, symbol)
        case symbols.Conversion():
            _conversion(checker, symbol)
        case symbols.FightPlan():
            check_plan(checker, symbol)
        case symbols.Shortcut():
            check_shortcut(checker, symbol)


def _invariant(checker: Checker, invariant: symbols.Invariant) -> None:
    written = invariant.declared.values.get("holds")

    def check(scope: Scope) -> ir.Expression:
        assert written
        scope.sees_offstage = True
        return yaml_values.value(scope, written, BOOL, "an invariant")

    holds = invariant.holds = checker.framed((), check) if written else None
    match holds and holds.value:
        case (
            ir.Operation(
                operator=Op.ALL,
                operands=[
                    ir.Comprehension(
                        clauses=[(ir.Variable() as who, ir.Every() as every), *_]
                    ) as each
                ],
            ) as whole
        ) if holds and who.slot == 0:
            alone = ir.Operation(
                every.span, every.type, Op.LIST, (ir.Local(who.span, who.type, who),)
            )
            of_one = each.replace(clauses=(ir.Clause(who, alone), *each.clauses[1:]))
            invariant.among = every.kind
            invariant.for_each = Formula(
                whole.replace(operands=(of_one,)), (who,), holds.frame_size
            )


def _order(checker: Checker, order: Formula | None) -> Formula | None:
    if order and (value := order.value).type.present.tag is Tag.ENUM:
        ranks = checker.book.enums[value.type.present.name].ranks
        return order._replace(value=ir.Operation(value.span, types.INT, Op.RANK, (value,), ranks))
    if order and not any(types.fits(order.value.type, t) for t in (NUMBER, types.list_of(NUMBER))):
        message = f"`order` must be a number or a list of them, not {order.value.type.phrase}"
        hint = "write `[self.a, self.b]`, with `?? 0` after one that may be none"
        raise Mistake("type-mismatch", message, order.value.span, hint)
    return order


def _procedure(checker: Checker, procedure: symbols.Procedure) -> None:
    result = checker.result_of(procedure, procedure.declared.span, is_used=False)
    if headline := procedure.declared.scalar("headline"):
        given = as_given(procedure.parameters.values(), Binding.GIVEN)
        given.append(("result", result, headline.span, Binding.GIVEN))
        given += as_given(inherited_parameters(procedure), Binding.GIVEN)
        procedure.headline = checker.framed(given, lambda s: yaml_values.words(s, headline))
    first = next(iter(procedure.parameters.values()), None)
    if first and (sign := first.declared.scalar("joined_by")):
        message = f"`{first.name}` has no parameter before it, so it cannot have `joined_by`"
        checker.problems.add("arguments", message, sign.span, "put that on the second of the two")
    shared = procedure.declared.scalars("shared_aliases")
    procedure.shared_aliases = frozenset(loose(alias.text) for alias in shared)
    procedure.shared_when = checker.formula(procedure.declared, "shared_when", BOOL)


def _machine(checker: Checker, field: symbols.Field) -> None:
    given = [own(field.owner.type, field)]
    field.initial = "".join(map(state_name, field.declared.scalars("initial")))
    for declared in field.declared.section("transitions").values():
        sources = tuple(map(state_name, declared.scalars("from")))
        target = "".join(map(state_name, declared.scalars("to")))
        guard = checker.formula(declared, "when", BOOL, given)
        body = None
        if "do" in declared.values:
            body, _ = checker.body(checker.parse(declared.values["do"], field), given, _no_result)
        field.transitions += (symbols.Transition(declared, sources, target, guard, body),)


def _no_result(scope: Scope) -> None:
    scope.wanted_result = types.NONE


def _condition(checker: Checker, condition: symbols.Condition) -> None:
    checker.parameters(condition.parameters.values())
    kind = condition.kind
    section = condition.declared.section("modifies").values()
    for name, modifiers in entry_modifiers.by_field(section).items():
        declared = modifiers[0]
        if kind is None:
            if "for" in condition.declared.values:
                return
            message = tr(
                "a {sort} that modifies something must say which kind it is for",
                sort=tr(condition.declared.sort),
            )
            raise Mistake("missing-key", message, condition.declared.span, "add `for:`")
        noun = tr("stat or derived value of `{kind}` called", kind=kind.name)
        field = named_by(entry_modifiers.field_named(declared), kind.fields, noun, checker.problems)
        if field and field.role not in (Role.STAT, Role.DERIVED):
            sort = condition.declared.sort
            message = tr(
                "`{name}` is a {role}, and {sort}s cannot modify those",
                name=name,
                role=tr(field.declared.sort),
                sort=tr(sort),
            )
            hint = tr("modify a stat or derived value, such as one that its `max` reads")
            checker.problems.add("read-only", message, declared.span, hint)
        elif field:
            type = checker.type_of(field, declared.span)
            given = [own(kind.type, condition), ("value", type, declared.span, Binding.GIVEN)]
            given += as_given(condition.parameters.values(), Binding.GIVEN)
            given += [own(condition.instance.type, condition)] if condition.instance else []
            check = partial(entry_modifiers.check, field=field, modifiers=modifiers)
            condition.modifies[name] = checker.framed(given, check)


def _conversion(checker: Checker, conversion: symbols.Conversion) -> None:
    declared, problems = conversion.declared, checker.problems
    kind = conversion.kind = named_by(declared.scalar("for"), checker.book.kinds, "kind", problems)
    if kind is None:
        return
    sheet: Given = ("sheet", types.map_of(types.INT), declared.span, Binding.GIVEN)
    conversion.when = checker.formula(declared, "when", BOOL, [sheet])
    stored = {field.name: field for field in kind.with_role(Role.STAT, Role.RESOURCE)}
    for change in declared.section("changes").values():
        noun = f"stat or resource of `{kind.name}` called"
        if field := named_by(Scalar(change.span), stored, noun, problems):
            given = [sheet, ("value", field.type, change.span, Binding.GIVEN)]
            if formula := checker.formula(change, "formula", field.type, given):
                conversion.changes[field.name] = formula


def _table(checker: Checker, table: symbols.Table) -> None:
    table.roll = checker.formula(table.declared, "roll", DICE)
    if table.roll and table.keys:
        message = "a table with a `roll` needs numbered rows"
        checker.problems.add("row-key", message, table.roll.value.span, "number them, as in `1-3:`")
    for name, declared in table.declared.section("rows").items():
        band = read_band(name)
        if band and band.low is not None and band.high is not None and band.low > band.high:
            message = f"the range `{declared.span.text}` runs backwards"
            checker.problems.add("row-key", message, declared.span, "put the lower number first")
        if isinstance(declared, UnreadRow):
            table.rows.append(UncheckedRow(declared, table, checker.book))
        elif node := declared.values.get("value", declared.null):
            table.rows.append(symbols.Row(declared, band, check_cells(checker, table, node)))


def _view(checker: Checker, view: symbols.View) -> None:
    written = view.declared.values
    among = named_by(view.declared.scalar("among"), checker.book.kinds, "kind", checker.problems)
    if among is None:
        return
    view.among = among
    if ("rows" in written) != ("row" in written):
        message = "a grid needs both `rows` and `row`"
        raise Mistake(
            "missing-key", message, view.declared.span, "give both, or neither for a track"
        )
    mine, cell = [own(among.type, view)], []

    def check(key: str, wanted: types.Type | None, given: list[Given]) -> types.Type:
        if formula := checker.formula(view.declared, key, wanted, given):
            view.formulas[key] = formula
        return formula.value.type if formula else INVALID

    for axis in ("column", "row") if "rows" in written else ("column",):
        lines = check(f"{axis}s", None, [])
        if lines.tag not in (Tag.LIST, Tag.INVALID):
            message = f"`{axis}s` must be a list, but this is {lines.phrase}"
            raise Mistake("type-mismatch", message, written[f"{axis}s"].span, "write `1..7`")
        item = lines.item if lines.items else INVALID
        check(axis, types.optional(item), mine)
        cell.append((axis, item, view.declared.span, Binding.GIVEN))
    check("when", BOOL, mine)
    check("label", TEXT, mine)
    check("mark", TEXT, cell)
    check("visible", BOOL, [])
