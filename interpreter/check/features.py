"""Declares conditions and features, with the fields, procedures and triggers inside them."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.interpreter.check.kinds import declare_own_fields
from rulewright.interpreter.check.type_names import named_by, whole_number
from rulewright.interpreter.model import types
from rulewright.interpreter.model.operators import FUNCTIONS
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import THIS, Condition, Counts, Procedure, Trigger, Value
from rulewright.interpreter.model.types import INVALID, Tag
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.source.diagnostics import Problems
from rulewright.interpreter.source.names import listing, with_article
from rulewright.interpreter.source.nodes import Scalar
from rulewright.interpreter.source.positions import Fragment

_OWN_WORDS = (THIS, "self")


def name_conditions(book: Rulebook, problems: Problems) -> None:
    """Comes before any type is resolved, since a feature's name is the type of its instances."""
    for key in ("conditions", "features"):
        for name, declared in book.declared.section(key).items():
            if name in book.conditions:
                message = f"`{name}` is already the name of a condition"
                problems.add("duplicate-name", message, declared.span, "rename one of them")
            else:
                book.conditions[name] = Condition(declared)


def declare_feature(book: Rulebook, feature: Condition, problems: Problems) -> None:
    """Adds its procedures and triggers to the book's, where they are checked like any others."""
    declared = feature.declared
    feature.kind = named_by(declared.scalar("for"), book.kinds, "kind", problems)
    feature.stacks = declared.flag("stacks")
    _declare_stacking(book, feature, problems)
    found = (named_by(s, book.conditions, "feature", problems) for s in declared.scalars("grants"))
    feature.grants = tuple(dict.fromkeys(filter(None, found)))
    if feature.instance is None:
        return
    declare_own_fields(book, feature.instance, problems)
    for name, field in feature.instance.fields.items():
        if name in (*feature.parameters, "name"):
            what = "a parameter" if name in feature.parameters else "what an instance is called"
            message = f"`{name}` is already {what}"
            problems.add("duplicate-name", message, field.declared.span, "rename it")
    for name, inner in declared.section("procedures").items():
        others = book.granted.setdefault(name, {})
        if name in book.procedures and not others:
            message = f"there is already a procedure `{name}`, which no feature grants"
            problems.add("duplicate-name", message, inner.span, "rename one of them")
            continue
        if declared.pack and not others and (name in FUNCTIONS or name in book.records):
            message = f"a pack's procedure cannot be called `{name}`, which the rules may be using"
            problems.add("duplicate-name", message, inner.span, "rename it, and make this an alias")
            continue
        procedure = others[feature.name] = Procedure(inner)
        procedure.feature = feature
        procedure.name = f"{feature.name}.{name}" if name in book.procedures else name
        book.procedures[procedure.name] = procedure
    for name, inner in declared.section("triggers").items():
        trigger = Trigger(inner)
        trigger.name, trigger.feature = f"{feature.name}.{name}", feature
        book.triggers[trigger.name] = trigger


def _declare_stacking(book: Rulebook, feature: Condition, problems: Problems) -> None:
    declared = feature.declared
    hint = "the lowest modifies first; 0 is usual"
    feature.order = whole_number(declared, "order", 0, problems, hint)
    feature.group, counts = declared.text("group"), declared.scalar("counts")
    if counts is None:
        return
    if not feature.group:
        message = "`counts` says which of a group counts, and there is no `group`"
        problems.add("missing-key", message, counts.span, f"add `group: {feature.name}`")
    elif counts.text not in tuple(Counts):
        message = f"`counts` cannot be `{counts.text}`"
        problems.add("wrong-shape", message, counts.span, f"write {listing(Counts)}")
    elif (first := book.groups.setdefault(feature.group, Counts(counts.text))) != counts.text:
        message = f"in the group `{feature.group}` it is already the {first} that counts"
        problems.add("duplicate-key", message, counts.span, "say it once, or use another group")


def is_ambiguous(choices: dict[str, Procedure]) -> bool:
    """A pack that grants a name again must not break the rules that use it."""
    return sum(not (p.feature and p.feature.declared.pack) for p in choices.values()) > 1


def own_parameter(procedure: Procedure, problems: Problems) -> dict[str, Value]:
    """A granted procedure's first parameter is the instance, for which its holder may stand."""
    if not procedure.feature or not procedure.feature.instance:
        return {}
    for name, declared in procedure.declared.section("params").items():
        if name in _OWN_WORDS:
            message = f"a feature's procedure already has `{name}`"
            problems.add("duplicate-name", message, declared.span, "leave this parameter out")
    doc = Scalar(Fragment.typed("The holder, or one instance such as WHO.NAME.").span)
    this = Declaration("parameter", THIS, procedure.declared.span, {"doc": doc})
    return {THIS: Value(this, procedure.feature.instance.type)}


def check_links(book: Rulebook, feature: Condition, problems: Problems) -> None:
    """What it grants must be givable with no more said, and a group needs numbers to compare."""
    for written in feature.declared.scalars("grants"):
        if (granted := book.conditions.get(written.text.strip())) is not None:
            _check_grant(feature, granted, written, problems)
    counts = book.groups.get(feature.group, Counts.HIGHEST)
    for name, formula in feature.modifies.items() if feature.group else ():
        type = formula.given[1].type
        compared = type.item if type.tag is Tag.MAP else type
        if counts is not Counts.LATEST and compared not in (*types.NUMERIC, INVALID):
            message = f"`{name}` is {type.phrase}, so no modifier of it is the {counts}"
            span = feature.declared.values["group"].span
            problems.add("type-mismatch", message, span, "add `counts: latest`")


def _check_grant(feature: Condition, granted: Condition, at: Scalar, problems: Problems) -> None:
    if feature in _reached(granted):
        problems.add(
            "cycle", f"`{feature.name}` would grant itself", at.span, "check each `grants`"
        )
    elif needed := granted.required:
        message = f"`{granted.name}` needs {listing(needed, 'and')}, so it cannot be granted"
        hint = "give that a default, or `give` it in a trigger `on: applied`"
        problems.add("missing-field", message, at.span, hint)
    elif granted.kind and not (feature.kind and feature.kind.is_a(granted.kind)):
        sort = with_article(feature.declared.sort)
        message = (
            f"`{granted.name}` is for {granted.kind.type.phrase}, and this is {sort} for others"
        )
        problems.add("type-mismatch", message, at.span, "check the `for` of each")


def _reached(feature: Condition) -> Iterator[Condition]:
    found = [feature]
    for each in found:
        yield each
        found += (granted for granted in each.grants if granted not in found)


def index_feature(book: Rulebook, feature: Condition, rank: int) -> None:
    """Enters a checked feature in the indexes that spare play from looking at all of them."""
    for name in feature.modifies:
        book.modifiers.setdefault(name, {})[feature.name] = rank
    stored = feature.instance.fields.values() if feature.instance else ()
    book.instance_resets |= {unit for field in stored for unit, _ in field.resets}
    book.instance_bounds += (field for field in stored if field.has_moving_bound)
    for value in (*stored, *feature.parameters.values()):
        note_stored(book, value.type)


def note_stored(book: Rulebook, type: types.Type) -> None:
    if type.tag is Tag.INSTANCE:
        book.stored_instances.add(type.name)
    for item in type.items:
        note_stored(book, item)
