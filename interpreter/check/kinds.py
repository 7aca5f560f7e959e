"""Declares kinds: their parents, their fields and their state machines' states."""

from __future__ import annotations

from rulewright.interpreter.check.listener import mention
from rulewright.interpreter.check.type_names import declared_type, named_by
from rulewright.interpreter.model import types
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Enum, Field, Kind, Role, Symbol, Value
from rulewright.interpreter.model.types import INT, INVALID, Tag, Type
from rulewright.interpreter.rulebook.format import FIELD_SECTIONS
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.diagnostics import Problems
from rulewright.interpreter.source.names import is_name, normal, suggest, with_article
from rulewright.interpreter.source.nodes import Scalar

_ROLES = dict(zip(FIELD_SECTIONS, Role, strict=True))


def parents_first(book: Rulebook) -> list[Kind]:
    return sorted((*book.kinds.values(), book.world), key=lambda kind: len(kind.type.lineage))


def link_kinds(book: Rulebook, problems: Problems) -> None:
    """Gives each kind its parent and its type, and each state machine its enum."""
    for kind in book.kinds.values():
        ancestor = kind.parent = named_by(kind.declared.scalar("is"), book.kinds, "kind", problems)
        while ancestor and ancestor is not kind:
            ancestor = ancestor.parent
        if ancestor:
            kind.parent = None
            message = f"`{kind.name}` would be its own ancestor"
            problems.add("cycle", message, kind.declared.values["is"].span, "check each `is`")
    for kind in book.kinds.values():
        lineage = [kind]
        while (parent := lineage[-1].parent) and len(lineage) <= limits.DEPTH:
            lineage.append(parent)
        if len(lineage) > limits.DEPTH:
            message = f"`{kind.name}` is past the depth limit of {limits.DEPTH} ancestors"
            problems.add("limit", message, kind.declared.span, "use fewer kinds")
        kind.type = types.kind_of(tuple(ancestor.name for ancestor in reversed(lineage)))
    for kind in parents_first(book):
        for machine in kind.declared.section("states").values():
            _declare_states(book, kind, machine, problems)


def _machine_enum(book: Rulebook, kind: Kind, machine: Declaration) -> Enum:
    """A kind that redeclares its parent's machine shares its type."""
    for owner in kind.type.lineage or (kind.name,):
        if enum := book.enums.get(f"{owner}.{machine.name}"):
            return enum
    name = f"{kind.name}.{machine.name}"
    return book.enums.setdefault(name, Enum(machine, Type(Tag.ENUM, name)))


def state_name(scalar: Scalar) -> str:
    return normal(scalar.text.strip())


def _declare_states(book: Rulebook, kind: Kind, machine: Declaration, problems: Problems) -> None:
    states = _machine_enum(book, kind, machine).members
    listed = machine.section("members")
    states |= {name: Symbol(member) for name, member in listed.items()}
    uses = machine.scalars("initial")
    for transition in machine.section("transitions").values():
        uses += transition.scalars("from") + transition.scalars("to")
    for use in uses:
        name = state_name(use)
        if listed and name not in listed:
            message = f"`{machine.name}` has no state `{name}`"
            problems.add("unknown-name", message, use.span, suggest(name, listed))
        elif not is_name(name):
            hint = "use letters, digits and `_`; list several as `[a, b]`"
            problems.add("bad-name", f"`{name}` cannot be a state's name", use.span, hint)
        mention(use.span, states.setdefault(name, Symbol(Declaration("member", name, use.span))))


def declare_fields(book: Rulebook, problems: Problems) -> None:
    for kind in parents_first(book):
        kind.fields = dict(kind.parent.fields) if kind.parent else {}
        declare_own_fields(book, kind, problems)
        _declare_figures(kind, problems)


def _declare_figures(kind: Kind, problems: Problems) -> None:
    if "figures" not in kind.declared.values:
        kind.figures = kind.parent.figures if kind.parent else ()
        return
    values = {field.name: field for field in kind.with_role(Role.STAT, Role.DERIVED)}
    noun = f"stat or derived value of `{kind.name}` called"
    named = (named_by(name, values, noun, problems) for name in kind.declared.scalars("figures"))
    kind.figures = tuple(field.name for field in named if field)


def declare_own_fields(book: Rulebook, kind: Kind, problems: Problems) -> None:
    for key, role in _ROLES.items():
        for declared in kind.declared.section(key).values():
            _inherit_keys(declared, kind)
            _declare_field(book, Field(declared, kind, role), problems)
    for field in kind.with_role(Role.RESOURCE):
        if field.owner is kind:
            whole = (f for f in kind.with_role(Role.STAT) if f.type in (*types.WHOLE, INVALID))
            stats = {stat.name: stat for stat in whole}
            stat = named_by(field.declared.scalar("sets"), stats, "int stat", problems)
            field.sets = stat.name if stat else ""


def _inherit_keys(declared: Declaration, kind: Kind) -> None:
    """A stat or resource declared again keeps its parent's keys, but for those given or null."""
    above = kind.parent.fields.get(declared.name) if kind.parent else None
    if above and above.declared.sort == declared.sort and above.role in (Role.STAT, Role.RESOURCE):
        kept = {k: v for k, v in above.declared.values.items() if k not in declared.nulls}
        declared.values = kept | declared.values


def _declare_field(book: Rulebook, field: Field, problems: Problems) -> None:
    kind, declared = field.owner, field.declared
    written = declared_type(book, field, problems)
    if field.role is Role.STATE:
        field.type = _machine_enum(book, kind, declared).type
    elif field.role is Role.RESOURCE:
        field.type = INT
        if written not in (None, INT, INVALID):
            message = "a resource is always an int"
            problems.add("type-mismatch", message, declared.values["type"].span, "make it a stat")
    else:
        field.type = written or INVALID
    for scalar in declared.scalars("reset"):
        is_own = scalar.text.startswith("own ")
        name = Scalar(scalar.span._replace(start=scalar.span.start + 4 * is_own))
        if unit := named_by(name, book.units, "unit", problems):
            field.resets += ((unit.name, is_own),)
        if field.role is Role.STAT and "default" not in declared.values:
            message = f"`{field.name}` has no default to be reset to"
            problems.add("missing-key", message, scalar.span, "give it a `default`")
    if kind is book.world and field.role is Role.STAT and "default" not in declared.values:
        message = f"the world's `{field.name}` needs a default, since nobody adds the world"
        problems.add("missing-key", message, declared.span, "write `type = default`")
    _declare_missing(field, problems)
    if earlier := kind.fields.get(field.name):
        _check_redeclared(field, earlier, problems)
    kind.fields[field.name] = field


def _declare_missing(field: Field, problems: Problems) -> None:
    written, type = field.declared.values.get("missing"), field.type.present
    above = field.owner.fields.get(field.name)
    if above and written is not above.declared.values.get("missing"):
        message = f"`{field.name}` must have the same `missing` as in `{above.owner.name}`"
        problems.add("type-mismatch", message, field.declared.span, "give it there alone")
    elif written and type.tag is Tag.MAP:
        entry = Declaration("entry", field.name, written.span, {"default": written})
        field.missing = Value(entry, type.item)
        for key in {"min", "max", "values"} & field.declared.values.keys():
            if key == "values" or field.declared.text(key).lstrip("-").isdecimal():
                entry.values[key] = field.declared.values[key]
    elif written and type != INVALID:
        message = f"`missing` is for a map's entries, and this is {type.phrase}"
        problems.add("type-mismatch", message, written.span, "use `default`")


def _check_redeclared(field: Field, earlier: Field, problems: Problems) -> None:
    sort, span = with_article(earlier.declared.sort), field.declared.span
    if earlier.owner is field.owner:
        message = f"`{field.name}` is already {sort} of `{field.owner.name}`"
        problems.add("duplicate-name", message, span, "rename one of them")
    elif earlier.role != field.role:
        message = f"`{field.name}` is {sort} of the parent kind `{earlier.owner.name}`"
        problems.add("duplicate-name", message, span, f"declare it as {sort}, or rename it")
    elif types.without_rolls(earlier.type) == types.without_rolls(field.type):
        field.type = earlier.type
    elif INVALID not in (earlier.type, field.type):
        message = f"`{field.name}` is {earlier.type.phrase} in `{earlier.owner.name}`"
        problems.add("type-mismatch", message, span, "keep the parent's type")
