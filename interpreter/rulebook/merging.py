"""Joins a rulebook's included files, and lays house rules over their base."""

from __future__ import annotations

import re
from itertools import dropwhile

import attrs

from rulewright.interpreter.rulebook.format import FIELD_SECTIONS, SORTS
from rulewright.interpreter.rulebook.model import Declaration, walk
from rulewright.interpreter.rulebook.row_keys import read_band
from rulewright.interpreter.source.diagnostics import Problems
from rulewright.interpreter.source.names import NAME, suggest, with_article
from rulewright.interpreter.source.nodes import Mapping

_KEPT_IF_RESTATED = ("aliases", "visible", "gm_only")
_SPREAD_OVER_FILES = ("kind", "world")
_HELD = ("conditions", "features")


def include(into: Declaration, part: Declaration, problems: Problems) -> None:
    """Adds an included file's declarations; only kinds and the world may be in both."""
    for key, section in part.sections.items():
        existing = into.sections.setdefault(key, {})
        for name, declared in section.items():
            first = existing.setdefault(name, declared)
            if first is declared:
                continue
            if declared.sort in _SPREAD_OVER_FILES:
                first.values = declared.values | first.values
                include(first, declared, problems)
            else:
                message = f"the {declared.sort} `{name}` is declared twice"
                hint = f"the first is at {first.span.place}; to change a rule, use `extends`"
                problems.add("duplicate-name", message, declared.span, hint)


def overlay(base: Declaration, change: Declaration, problems: Problems) -> Declaration:
    """What `base` becomes when a house rule restates it as `change`."""
    keys, change.pack = SORTS[change.sort].keys, base.pack
    if SORTS[change.sort].identity in change.values:
        kept = {key: base.values[key] for key in _KEPT_IF_RESTATED if key in base.values}
        values = {k: v for k, v in kept.items() if k not in change.nulls} | change.values
        return attrs.evolve(change, values=values, replaces=base)
    values = {k: v for k, v in base.values.items() if k not in change.nulls} | change.values
    sections = {k: dict(v) for k, v in base.sections.items() if k not in change.nulls}
    _give_up_names(sections, change)
    _lift_moved_triggers(sections, change)
    _move_later_procedures_aside(base, sections, change)
    for key, section in change.sections.items():
        if keys[key].shape == "list":
            sections[key] = section
            continue
        if key in FIELD_SECTIONS:
            _drop_from_other_sections(sections, key, section)
        if key == "cards" or (key == "rows" and base.text("new_columns_from")):
            section = {name: _with_kept_cells(base, key, row) for name, row in section.items()}
        sections[key] = _overlay_section(sections.get(key, {}), section, problems)
    # `super` reaches the statements that were replaced, so only new statements make a new layer.
    is_patch = change.sort in ("procedure", "tactic") and "do" not in change.values
    replaces = (base.replaces or base) if is_patch else base
    return attrs.evolve(
        change, values=values, sections=sections, null=None, replaces=replaces, nulls=set()
    )


def _with_kept_cells(base: Declaration, key: str, row: Declaration) -> Declaration:
    """A card written again keeps the cells that it leaves out; a row, those of newer columns."""
    earlier = base.section(key).get(row.name)
    old, new = earlier and earlier.value, row.value
    if not isinstance(old, Mapping) or not isinstance(new, Mapping):
        return row
    columns = base.section("columns")
    later = dropwhile(lambda name: name != base.text("new_columns_from"), columns)
    newer = {name for name in later if not columns[name].from_house_rule}
    kept = {name: cell for name, cell in old.entries.items() if key == "cards" or name in newer}
    cells = new._replace(entries=kept | new.entries)
    return attrs.evolve(row, values=row.values | {"value": cells})


def _drop_from_other_sections(
    sections: dict[str, dict[str, Declaration]], key: str, section: dict[str, Declaration]
) -> None:
    """Lets a house rule turn a stat into a derived value, and the like."""
    for other in FIELD_SECTIONS:
        for name, declared in section.items():
            if other != key and not declared.null:
                sections.get(other, {}).pop(name, None)


def _give_up_names(sections: dict[str, dict[str, Declaration]], change: Declaration) -> None:
    """A base may gain features without taking a name from its house rules.

    Their condition replaces a feature of its name, and their procedure any that a feature grants.
    """
    for name, condition in change.section("conditions").items():
        if not condition.null and name not in change.section("features"):
            sections.get("features", {}).pop(name, None)
    procedures = change.section("procedures")
    for holders in (sections.get(key, {}) for key in _HELD):
        for name, holder in holders.items():
            granted = holder.section("procedures")
            kept = {k: v for k, v in granted.items() if k not in procedures or procedures[k].null}
            if len(kept) < len(granted):
                inside = holder.sections | {"procedures": kept}
                holders[name] = attrs.evolve(holder, sections=inside)


def _lift_moved_triggers(sections: dict[str, dict[str, Declaration]], change: Declaration) -> None:
    """A trigger that has moved into a feature is still changed by the name in its `aliases`."""
    features = sections.get("features", {})
    for name, feature in features.items() if change.section("triggers") else ():
        kept = dict(feature.section("triggers"))
        for key, trigger in feature.section("triggers").items():
            if former := next((a for a in trigger.aliases if a in change.section("triggers")), ""):
                sections.setdefault("triggers", {})[former] = kept.pop(key)
                inside = feature.sections | {"triggers": kept}
                features[name] = attrs.evolve(feature, sections=inside)


def _move_later_procedures_aside(
    base: Declaration, sections: dict[str, dict[str, Declaration]], change: Declaration
) -> None:
    """A procedure added since `first_procedures` leaves its name to a house rule's own."""
    first, procedures = base.text("first_procedures").split(), sections.get("procedures", {})
    for name, own in change.section("procedures").items() if first else ():
        later = None if name in first else procedures.get(name)
        if later and not later.from_house_rule and _stands_alone(own, later):
            files = frozenset(d.span.file.path for d in walk(base) if not d.from_house_rule)
            aside = f"{base.text('name')}.{name}"
            procedures[aside] = attrs.evolve(procedures.pop(name), name=aside, kept_for=files)


def _stands_alone(own: Declaration, other: Declaration) -> bool:
    """Whether it has other parameters, and borrows nothing from the one of the same name."""
    code, mine, theirs = own.text("do"), own.section("params"), other.section("params")
    bound = set(re.findall(rf"\b(?:let|for) +({NAME})", code))
    used = set(re.findall(rf"(?<![\w.]){NAME}", code)) - bound - mine.keys()
    return bool(code) and mine.keys() != theirs.keys() and used.isdisjoint({"super", *theirs})


def _overlay_section(
    base: dict[str, Declaration], changes: dict[str, Declaration], problems: Problems
) -> dict[str, Declaration]:
    merged = dict(base)
    new_bands = {}
    for name, change in changes.items():
        if change.null and name in base:
            del merged[name]
        elif change.null and any(declared.is_group for declared in base.values()):
            merged[name] = change  # it may remove one of a group's, which are not here yet
        elif change.null and change.null.text and change.from_house_rule:
            message = f"there is no {change.sort} `{name}` to remove"
            hint = suggest(name, base, f"`null` removes {with_article(change.sort)} of the base")
            problems.add("unknown-name", message, change.span, hint)
        elif name in base:
            merged[name] = overlay(base[name], change, problems)
        elif change.sort == "row" and read_band(name):
            new_bands[name] = change
        else:
            merged[name] = change
    # The first row that holds a number wins, so a house rule's new rows go first.
    return new_bands | merged
