"""Describes one thing that a rulebook declares, as plain data for `help`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from math import inf

from rulewright.interpreter.check.translated_names import context_of, key_of
from rulewright.interpreter.model import symbols
from rulewright.interpreter.model.decks import Deck, decks_of
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Role, Symbol
from rulewright.interpreter.model.types import OPEN_ENUMS, Tag
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.rulebook.row_keys import Band
from rulewright.interpreter.shell.arguments import signature
from rulewright.interpreter.shell.reports.sheet_data import Data
from rulewright.interpreter.source.nodes import Node, Scalar, Sequence
from rulewright.interpreter.source.phrases import Phrase, dotted_term, series, term, tr

# The keys of a declaration that are worth quoting as they were written.
_QUOTED = (
    Phrase("is"),
    Phrase("for"),
    Phrase("on"),
    Phrase("kind"),
    Phrase("formula"),
    Phrase("call"),
    Phrase("default"),
    Phrase("min"),
    Phrase("max"),
    Phrase("reset"),
    Phrase("initial"),
    Phrase("roll"),
    Phrase("within"),
    Phrase("among"),
    Phrase("order"),
    Phrase("when"),
    Phrase("expires"),
    Phrase("stacks"),
    Phrase("holds"),
    Phrase("values"),
    Phrase("missing"),
)
_HEADINGS = {
    Role.RESOURCE: Phrase("resources"),
    Role.STATE: Phrase("states"),
    Role.STAT: Phrase("stats"),
    Role.DERIVED: Phrase("derived"),
}
_MOST_CHOICES = 12


def _on_one_line(text: str) -> str:
    return " ".join(text.split())


def written(node: Node | None, tidy: Callable[[str], str] = _on_one_line) -> str:
    """A YAML value in flow style, with `tidy` applied to each text in it."""
    if node is None or isinstance(node, Scalar):
        text = tidy(node.text) if node else ""
        return term(text, "word") if text in ("true", "false", "none") else text
    if isinstance(node, Sequence):
        return tr("[{items}]", items=series(written(item, tidy) for item in node.items))
    entries = ((k, written(entry.value, tidy)) for k, entry in node.entries.items())
    return "{" + series(tr("{k}: {value}", k=k, value=value) for k, value in entries) + "}"


def headings(book: Rulebook) -> dict[str, Mapping[str, Symbol]]:
    return {
        tr("procedures"): book.procedures,
        tr("conditions"): book.enums[OPEN_ENUMS["condition"].name].members,
        tr("features"): book.enums[OPEN_ENUMS["feature"].name].members,
        tr("tables"): {name: t for name, t in book.tables.items() if not isinstance(t, Deck)},
        tr("decks"): decks_of(book),
        tr("kinds"): book.kinds,
        tr("presets"): book.presets,
        tr("options"): book.options,
        tr("enums"): {
            name: enum for name, enum in book.enums.items() if enum.declared.sort == "enum"
        },
        tr("clock"): book.units,
        tr("views"): book.views,
        tr("shortcuts"): book.shortcuts,
        tr("records"): book.records,
        tr("currencies"): book.currencies,
        tr("triggers"): book.triggers,
        tr("invariants"): book.invariants,
        tr("tactics"): {tactic.declared.name: tactic for tactic in book.tactics},
    }


def about(declared: Declaration, summary: str = "") -> Data:
    return {
        "name": dotted_term(declared.name, context_of(declared)),
        "summary": summary,
        "doc": declared.doc,
        "aliases": declared.aliases,
        "ruling": declared.ruling,
    }


def topic(book: Rulebook, symbol: Symbol, owner: str = "") -> Data:
    """`facts` maps a label to a text, and `parts` a heading to a list of things like this one."""
    declared = symbol.declared
    facts = {tr("type"): str(symbol.type)} if isinstance(symbol, symbols.Value) else {}
    facts |= {key: written(declared.values[key]) for key in _QUOTED if key in declared.values}
    facts |= {label: text for label, text in _facts(book, symbol) if text}
    return about(declared) | {
        **({"name": symbol.name} if isinstance(symbol, symbols.Tactic) else {}),
        "sort": tr(declared.sort),
        "of": owner,
        "usage": _usage(symbol),
        "facts": facts,
        "parts": {heading: found for heading, parts in _parts(book, symbol) if (found := [*parts])},
        "file": declared.span.file.name,
        "line": declared.span.line,
    }


def _usage(symbol: Symbol) -> str:
    match symbol:
        case symbols.Procedure():
            return signature(symbol)
        case symbols.Preset() | symbols.Kind() if symbol.declared.sort != "world":
            return tr("add {symbol} NAME [stat=value...]", symbol=symbol.name)
        case symbols.Condition():
            listed = series(
                f"{name}=..." for name in dict.fromkeys((*symbol.parameters, *symbol.required))
            )
            verb = "give" if symbol.is_feature else "apply"
            return tr(
                "{verb} {symbol}{value} to WHO",
                verb=term(verb, "command"),
                symbol=symbol.name,
                value=f"({listed})" if listed else "",
            )
        case Deck():
            return tr(
                "draw {symbol} [COUNT] / show {symbol} / reshuffle {symbol}", symbol=symbol.name
            )
        case symbols.Table() if symbol.roll:
            return tr("roll {symbol}", symbol=symbol.name)
        case symbols.Unit():
            return tr("start {symbol} / next {symbol} / end {symbol}", symbol=symbol.name)
        case symbols.View():
            return tr("show {symbol}", symbol=symbol.name)
        case Symbol(declared=Declaration(sort="currency")):
            return tr("gain WHO 5 {symbol} / pay WHO 5 {symbol}", symbol=symbol.name)
        case Symbol(declared=Declaration(sort="option")):
            return tr("--option {symbol}=VALUE", symbol=symbol.name)
    return ""


def _facts(book: Rulebook, symbol: Symbol) -> Iterator[tuple[str, str]]:
    match symbol:
        case symbols.Procedure():
            yield tr("returns"), "" if symbol.result.tag is Tag.NONE else str(symbol.result)
            yield tr("granted by"), symbol.feature.name if symbol.feature else ""
            yield tr("replaces"), symbol.replaced.declared.span.place if symbol.replaced else ""
        case symbols.Condition():
            yield tr("grants"), series(granted.name for granted in symbol.grants)
            if group := symbol.group:
                counts = tr(book.groups.get(group, symbols.Counts.HIGHEST).value)
                rule = tr("{group}, of which the {counts} counts", group=group, counts=counts)
                yield tr("group"), rule
        case symbols.Kind():
            presets = (name for name, preset in book.presets.items() if preset.kind.is_a(symbol))
            yield tr("presets"), "" if symbol is book.world else series(presets)
        case symbols.Field():
            changing = book.modifiers.get(symbol.name, ())
            yield tr("modified by"), series(changing) if symbol.owner.type.tag is Tag.KIND else ""
        case Symbol(declared=Declaration(sort="row")):
            yield tr("value"), _cells(symbol.declared)
    if isinstance(symbol, symbols.Value):
        yield tr("choices"), _choices(book, symbol)


def _parts(book: Rulebook, symbol: Symbol) -> Iterator[tuple[str, Iterable[Data]]]:
    if isinstance(symbol, symbols.Procedure | symbols.Condition):
        yield tr("parameters"), (_value(book, value) for value in symbol.parameters.values())
    match symbol:
        case symbols.Condition():
            modifiers = symbol.declared.section("modifies").values()
            yield tr("modifies"), (about(m, written(m.values.get("formula"))) for m in modifiers)
            yield from _fields(book, symbol.instance) if symbol.instance else ()
            granted = (
                book.granted[name][symbol.name] for name in symbol.declared.section("procedures")
            )
            yield (
                tr("procedures"),
                (about(p.declared, signature(p)) for p in granted if not p.private),
            )
        case symbols.Table():
            rows = ((key, row.declared) for key, row in rows_in_force(symbol))
            yield (
                tr("rows"),
                (about(row, _cells(row)) | {"name": key or row.name} for key, row in rows),
            )
            yield tr("columns"), (_value(book, column) for column in symbol.columns.values())
        case symbols.Enum():
            yield tr("members"), (about(member.declared) for member in symbol.members.values())
        case symbols.Record():
            yield tr("fields"), (_value(book, field) for field in symbol.fields.values())
        case symbols.Kind():
            yield from _fields(book, symbol)
        case symbols.Preset():
            settings = symbol.declared.section("(values)").values()
            yield tr("values"), (about(s, written(s.values.get("value"))) for s in settings)
        case symbols.Field(role=Role.STATE):
            members = book.enums[symbol.type.name].members.values()
            yield tr("states"), (about(m.declared) for m in members if m.declared.sort == "member")
            yield tr("transitions"), map(_transition, symbol.transitions)
    triggers = dict.fromkeys(trigger.declared for trigger in _triggers(book, symbol))
    yield tr("triggers"), (about(t, series(on.text for on in t.scalars("on"))) for t in triggers)


def _fields(book: Rulebook, kind: symbols.Kind) -> Iterator[tuple[str, Iterable[Data]]]:
    for role in _HEADINGS:
        shown = [f for f in kind.with_role(role) if not f.declared.flag("hidden")]
        yield _HEADINGS[role], [_value(book, field) for field in shown]


def rows_in_force(table: symbols.Table) -> list[tuple[str, symbols.Row]]:
    """A house rule's rows take numbers from the base's. A row so cut comes with its new key."""
    if table.keys or not table.declared.replaces:
        return [("", row) for row in table.rows]
    found: list[tuple[Band, symbols.Row]] = []
    taken: list[Band] = []
    for row in table.rows:
        bands = [row.band] if row.band else []
        for other in taken:
            bands = [rest for band in bands for rest in _without(band, other)]
        found += ((band, row) for band in bands)
        taken += bands if row.declared.from_house_rule else ()
    found.sort(key=lambda pair: -inf if pair[0].low is None else pair[0].low)
    return [("" if band == row.band else str(band), row) for band, row in found]


def _without(band: Band, other: Band) -> Iterator[Band]:
    if other.low is not None and (band.low is None or band.low < other.low):
        yield band._replace(high=other.low - 1) if band.holds(other.low) else band
    if other.high is not None and (band.high is None or band.high > other.high):
        yield band._replace(low=other.high + 1) if band.holds(other.high) else band


def _triggers(book: Rulebook, symbol: Symbol) -> Iterator[symbols.Trigger]:
    events = {"procedure": ("before", "after"), "unit": ("start", "end"), "kind": ("added",)}
    for trigger in book.trigger_events():
        is_on = trigger.event in events.get(symbol.declared.sort, ())
        if trigger.condition is symbol or (is_on and trigger.subject == symbol.name):
            yield trigger


def _transition(transition: symbols.Transition) -> Data:
    guard = written(transition.declared.values.get("when"))
    summary = tr("from {items}, ", items=series(transition.sources)) + (
        tr("when {guard}", guard=guard) if guard else tr("if set")
    )
    return about(transition.declared, summary) | {"name": tr("→ {state}", state=transition.target)}


def _value(book: Rulebook, value: symbols.Value) -> Data:
    values = value.declared.values
    opening = written(values.get("formula")) or _choices(book, value) or str(value.type)
    keys = (
        tr("{k} {values}", k=tr(k), values=written(values[k]))
        for k in ("default", "min", "max", "values", "missing", "reset")
        if k in values
    )
    named = {"name": term(value.name, key_of(value)[0]), "type": str(value.type)}
    return about(value.declared, series([opening, *keys], "; ")) | named


def _choices(book: Rulebook, value: symbols.Value) -> str:
    type = value.type.present
    enum = book.enums.get(type.name) if type.tag is Tag.ENUM else None
    return series(enum.members, " | ") if enum and len(enum.members) <= _MOST_CHOICES else ""


def _cells(row: Declaration) -> str:
    node = row.value
    if node is None or isinstance(node, Scalar | Sequence):
        return written(node)
    cells = (item for item in node.entries.items() if item[0] not in ("doc", "aliases", "ruling"))
    return series(
        (tr("{name} {value}", name=name, value=written(entry.value)) for name, entry in cells)
    )
