"""One character's sheet, or the world's, laid out from its kind."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from rulewright.frontends.web.pages import cast, forms
from rulewright.frontends.web.pages.labels import capitalised, doc_of, label, stat_label
from rulewright.frontends.web.pages.rolls import Rolls
from rulewright.interpreter.game.secrets.reveals import PRESENCE
from rulewright.interpreter.model.symbols import WORLD, Field, Role
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.shell.players.table import Table
from rulewright.interpreter.shell.reports.sheet_data import Data
from rulewright.interpreter.shell.text.terminal import plainly
from rulewright.interpreter.shell.text.working import as_answer
from rulewright.interpreter.source.phrases import series, term, tr, translated


class Sheet:
    """`data` is from `Table.sheet`. A stranger's has no kind, and so no layout of its own."""

    def __init__(self, table: Table, data: Data) -> None:
        self.table, self.data, self.who = table, data, data["name"]
        book = table.session.book
        self.kind = book.world if self.who == WORLD else book.kinds.get(data["kind"] or "")
        self.fields = self.kind.fields if self.kind else {}
        amounts = {name: each["value"] for name, each in data["resources"].items()}
        self.values: Data = data["stats"] | data["derived"] | amounts
        self.gauges = cast.gauges_of(self.kind, data)

    @cached_property
    def rolls(self) -> Rolls:
        return Rolls(self.table, self.who)

    def page(self) -> Data:
        data = self.data
        return {
            "name": self.who,
            "is_world": self.who == WORLD,
            "kind": label(data["kind"] or "") * (self.who != WORLD),
            "owner": data["owner"],
            "groups": data.get("groups", []),
            "is_offstage": bool(data.get("offstage")),
            "is_lurking": PRESENCE in data.get("shown", ()),
            "gauges": [self._gauge(name, data["resources"][name]) for name in self.gauges],
            "quick": list(self.kind.layout.actions) if self.kind else [],
            "in_words": cast.in_words(data),
            "states": [self._item(*each) for each in data["states"].items()],
            "conditions": list(map(self._held, data["conditions"])),
            "features": list(map(self._held, data.get("features", ()))),
            "sections": [each for each in self._sections() if each["items"] or each.get("add")],
            "other_rolls": self.rolls.unused(),
            "possessions": [
                {"name": name, "label": translated(name), "amount": amount}
                for name, amount in data.get("possessions", {}).items()
            ],
            "notes": data.get("notes", []),
            "errors": list(map(translated, data.get("errors", {}).values())),
        }

    def _gauge(self, name: str, resource: Data) -> Data:
        return cast.gauge(name, resource) | {"roll": self.rolls.of(name)}

    def _sections(self) -> Iterator[Data]:
        """What the rulebook's sections leave out is folded away; with none, only what is blank."""
        left = {name: value for name, value in self.values.items() if name not in self.gauges}
        folded: list[Data] = []
        for title, names in (self.kind and self.kind.layout.sections) or self._usual_sections(left):
            taken = {name: left.pop(name) for name in names if name in left}
            items = [item for each in taken.items() for item in self._spread(*each)]
            # An empty list is kept under a heading of its own, where it can be added to.
            if len(names) > 1:
                folded += (item for item in items if item["is_blank"])
                items = [item for item in items if not item["is_blank"]]
            addition = self._addition(names[0]) if len(names) == 1 and taken else {}
            yield {
                "title": stat_label(title) if title in names else capitalised(translated(title)),
                "items": items,
            } | addition
        folded += (self._item(*each) for each in left.items())
        yield {"title": tr("Everything else"), "items": folded, "is_folded": True}

    def _usual_sections(self, values: Data) -> list[tuple[str, tuple[str, ...]]]:
        maps = [name for name, value in values.items() if isinstance(value, dict)]
        shown = [n for n, value in values.items() if n not in maps and (value or self.rolls.of(n))]
        stats, derived, resources = (
            tuple(name for name in shown if name in self.data[section])
            for section in ("stats", "derived", "resources")
        )
        own = [(name, (name,)) for name in maps]
        return [(tr("stats"), stats), *own, (tr("derived"), derived), (tr("resources"), resources)]

    def _spread(self, name: str, value: Any) -> list[Data]:
        field = self.fields.get(name)
        if not isinstance(value, dict) or (field and field.type.present.tag is not Tag.MAP):
            return [self._item(name, value)]
        return [self._item(name, entry, key) for key, entry in value.items()]

    def _editable(self, name: str) -> Field | None:
        field = self.fields.get(name)
        return field if field and self.table.viewer.is_gm and field.role != Role.DERIVED else None

    def _addition(self, name: str) -> Data:
        """What it takes to give a map another entry."""
        field = self._editable(name)
        if not field or field.type.tag is not Tag.MAP:
            return {}
        return {"add": forms.control(self.table, field) | {"name": name}}

    def _item(self, name: str, value: Any, key: str | None = None) -> Data:
        stored = self.data["unmodified"].get(name, self.values.get(name, value))
        stored = stored if key is None else (stored or {}).get(key, value)
        is_list = isinstance(value, list) and not all(isinstance(each, int) for each in value)
        item = {
            "name": name,
            "key": key,
            "label": stat_label(name) if key is None else label(key),
            "text": _worded(value),
            "parts": [self._part(name, each) for each in value] if is_list else None,
            "most": self.data["resources"].get(name, {}).get("max"),
            "is_blank": value in ([], {}, ""),
            "is_modified": stored != value,
            "roll": self.rolls.of(name) if key is None else self._entry_roll(name, key),
            "doc": doc_of(self.fields[name]) if name in self.fields and key is None else "",
        }
        if field := self._editable(name):
            type = field.type if key is None else field.type.present.item
            control = forms.control(self.table, field, type)
            item["edit"] = control | {"value": stored, "is_optional": type != type.present}
        return item

    def _part(self, name: str, part: Any) -> Data:
        roll = self._entry_roll(name, part) if isinstance(part, str) else None
        return {"label": _worded(part), "roll": roll}

    def _entry_roll(self, name: str, key: str) -> Data | None:
        field = self.fields.get(name)
        if isinstance(self.values[name], dict) and key in self.fields:
            return None  # it is only about the figure of that name, which has its own roll
        return self.rolls.of_entry(field, key, self.values[name]) if field else None

    def _held(self, held: Data) -> Data:
        values = held["params"] | held.get("stats", {})
        details = [
            _worded(values) if any(values.values()) else "",
            *(
                f"{term(name, 'stat')} {each['value']}" + f"/{each['max']}" * bool(each["max"])
                for name, each in held.get("resources", {}).items()
            ),
            translated(held["time_left"] or ""),
        ]
        declared = self.table.session.book.conditions.get(held["name"])
        return {
            "name": held["name"],
            "instance": held.get("label"),
            "label": cast.held_label(held),
            "detail": series(filter(None, details)),
            "doc": doc_of(declared) if declared and not held.get("is_mark") else "",
            "is_mark": bool(held.get("is_mark")),
        }


def _worded(value: Any) -> str:
    """A record has only the fields that say something."""
    if isinstance(value, dict):
        told = {name: part for name, part in value.items() if part}
        words = (
            term(k, "stat") + f" {plainly(v, True)}" * (v is not True) for k, v in told.items()
        )
        return series(words) or "–"
    return as_answer(value) if isinstance(value, bool) else "–" if value is None else plainly(value)


def secrets_of(table: Table, who: str) -> list[Data]:
    """For the GM: each part of a sheet, with what has been said about showing it."""
    data = table.sheet(who)
    sections = ("resources", "states", "stats", "derived")
    parts = {name: stat_label(name) for section in sections for name in data[section]}
    held = {e["name"]: cast.held_label(e) for e in (*data["conditions"], *data.get("features", ()))}
    seen = Table(table.session, table.viewer.PLAYERS).sight
    found = []
    for name, text in (held | parts).items():
        sees = seen.sees_condition if name in held else seen.sees_field
        shown = data["shown"].get(name) or ("all" if sees(who, name) else "gm")
        takes_words = bool(data["resources"].get(name, {}).get("max"))
        found.append({"name": name, "label": text, "takes_words": takes_words, "shown": shown})
    return found
