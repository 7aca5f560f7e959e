"""One character on the way in: which of their sheet's values go where, and which go nowhere."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rulewright.interpreter.model.errors import CommandError, UsageError
from rulewright.interpreter.model.symbols import Field, Kind, Preset, Role
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.model.values import Map, show
from rulewright.interpreter.runtime import state
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.names import loose
from rulewright.interpreter.source.phrases import series, tr
from rulewright.interpreter.tools.exchange import belongings, held, plain
from rulewright.interpreter.tools.exchange.grouping import Grouping
from rulewright.interpreter.tools.exchange.labels import Labels, Target, is_personal_detail
from rulewright.interpreter.tools.exchange.numbers import read_number
from rulewright.interpreter.tools.exchange.sheet import (
    AUTO,
    CONDITIONS,
    FEATURES,
    FIELD_PREFIX,
    GAME_LABELS,
    GROUPS,
    IN_PLAY,
    KIND,
    NAME,
    OFFSTAGE,
    Given,
    Raw,
    Sheet,
)
from rulewright.interpreter.tools.exchange.values import ValueReader


class CharacterBuilder:
    """`own` holds what is given under the labels that every kind has, and `rest` the others."""

    kind: Kind

    def __init__(self, sheet: Sheet, labels: Labels) -> None:
        self.sheet = sheet
        self.who = ""
        self.preset: Preset | None = None
        self.unequipped: Preset | None = None  # once its values are taken, but not its features
        self.in_play = False
        self.is_offstage = False
        self.own: dict[str, Given] = {}
        self.rest: list[Given] = []
        self.instances: dict[str, dict[str, Raw]] = {}  # the state of each that the sheet lists
        self.settings: dict[tuple[str, str | None], Any] = {}
        self.maximums: list[tuple[Field, str, str]] = []
        for given in sheet.values:
            own = labels.own(given.label)
            if own and own not in self.own and not self._is_a_field(given, own, labels):
                self.own[own] = given
            elif given.label not in GAME_LABELS:
                self.rest.append(given)

    def _is_a_field(self, given: Given, own: str, labels: Labels) -> bool:
        """Whether a label such as `kind` is meant for the rulebook's own stat of that name."""
        if own == NAME or (own == KIND and labels.sort(str(given.raw))):
            return False
        if any(other.label == FIELD_PREFIX + own for other in self.sheet.values):
            return False
        kinds = labels.book.kinds.values()
        sort = labels.sort(self.own_text(KIND))
        return any(
            labels.target(k, given.label) for k in ([sort] if isinstance(sort, Kind) else kinds)
        )

    def own_text(self, label: str) -> str:
        raw = self.own[label].raw if label in self.own else None
        return "" if raw is None else raw.strip() if isinstance(raw, str) else plain.to_cell(raw)


def read_holdings(newcomer: CharacterBuilder, reader: ValueReader) -> None:
    """Comes before anyone's values, which may point to an instance."""
    own = newcomer.own
    newcomer.in_play = IN_PLAY in own and reader.truth(own[IN_PLAY].raw, IN_PLAY)
    _turn_to(newcomer, reader)
    lists = [(CONDITIONS, own[CONDITIONS])] if CONDITIONS in own else []
    if reader.book.declared.section(FEATURES) and not reader.labels.target(newcomer.kind, FEATURES):
        lists += [(FEATURES, given) for given in newcomer.rest if loose(given.label) == FEATURES]
        newcomer.rest = [given for given in newcomer.rest if loose(given.label) != FEATURES]
    for label, given in lists:
        with _forgiving(newcomer, given, reader):
            newcomer.instances |= held.read_held(reader, label, given.raw, newcomer.kind)


def _turn_to(newcomer: CharacterBuilder, reader: ValueReader) -> None:
    reader.who, reader.in_play = newcomer.who, newcomer.in_play
    reader.decimal_comma = newcomer.sheet.decimal_comma


@contextmanager
def _forgiving(newcomer: CharacterBuilder, given: Given, reader: ValueReader) -> Iterator[None]:
    try:
        yield
    except CommandError as error:
        if not newcomer.sheet.lenient or error.kind != "usage":
            error.span = error.span or given.span
            raise
        reader.remarks.not_taken(given.label, error.message)


def read_values(newcomer: CharacterBuilder, reader: ValueReader, grouping: Grouping) -> None:
    run, who, own = reader.run, newcomer.who, newcomer.own
    _turn_to(newcomer, reader)
    if AUTO in own and reader.truth(own[AUTO].raw, AUTO):
        run.write((who, state.AUTO), True)
    newcomer.is_offstage = OFFSTAGE in own and reader.truth(own[OFFSTAGE].raw, OFFSTAGE)
    for word in re.findall(r"[^\s,;、\[\]\"']+", newcomer.own_text(GROUPS)):
        grouping.join(who, word)
    for given in newcomer.rest:
        with _forgiving(newcomer, given, reader):
            _take(newcomer, given, reader)
    for name, stored in newcomer.instances.items():
        held.read_state(reader, name, stored)
    # Freed now, their memory serves the next sheet, and a large import stays in proportion.
    newcomer.rest.clear()
    newcomer.sheet.values.clear()


def convert(newcomer: CharacterBuilder, reader: ValueReader) -> None:
    """Applies the first of the rulebook's conversions that knows the sheet."""
    run, settings = reader.run, newcomer.settings
    conversions = [c for c in reader.book.conversions.values() if newcomer.kind.is_a(c.kind)]
    if newcomer.in_play or not conversions:
        return
    sheet = Map({name: v for (name, key), v in settings.items() if not key and type(v) is int})
    for conversion in conversions:
        if conversion.when and run.rules.evaluate(run, conversion.when, sheet):
            changes = []
            for name, formula in conversion.changes.items():
                if (old := settings.get((name, None))) is not None:
                    settings[name, None] = new = run.rules.evaluate(run, formula, sheet, old)
                    changes.append(
                        tr("{name} {old} → {new}", name=name, old=show(old), new=show(new))
                    )
            how = tr(
                "converted by `{conversion}` (`--unconverted` takes the sheet as it is)",
                conversion=conversion.name,
            )
            reader.remarks.add(
                how, tr("{who} ({changes})", who=newcomer.who, changes=series(changes))
            )
            return


def store_given(newcomer: CharacterBuilder, run: Transaction) -> None:
    """Before anyone is filled in, since two characters' bounds may each read the other's values."""
    in_parts = {name for name, key in newcomer.settings if key is not None}
    for (name, _), value in newcomer.settings.items():
        is_bounded = newcomer.kind.fields[name].role is Role.RESOURCE and not newcomer.in_play
        if name not in in_parts and not is_bounded and (newcomer.in_play or not newcomer.preset):
            run.write((newcomer.who, name), value)


def _take(newcomer: CharacterBuilder, given: Given, reader: ValueReader) -> None:
    remarks = reader.remarks
    target = reader.labels.target(newcomer.kind, given.label)
    if not target and belongings.take(reader, newcomer.who, given.label, given.raw):
        return
    target = target or _collected(newcomer, given, reader)
    if target is None:
        remarks.not_taken(
            given.label, tr("{type} has no place for it", type=newcomer.kind.type.phrase)
        )
        return
    field, key = target
    type = field.type if key is None else field.type.present.item
    if field.role is Role.DERIVED:
        remarks.not_taken(given.label, tr("the rules work it out"))
        return
    if given.raw is None and type.tag not in (Tag.OPTIONAL, Tag.TEXT, Tag.LIST, Tag.MAP):
        remarks.not_taken(given.label, tr("it has no value"))
        return
    if key is not None and field.type.tag is not Tag.MAP:
        raise UsageError(
            tr("`{field}` may be none, so it is given whole", field=field.name),
            tr("write `{a: 1, b: 2}`"),
        )
    place = field.name, None if key is None else reader.key(field, key)
    value = reader.read(given.raw, type, field)
    if newcomer.settings.setdefault(place, value) != value:
        if not newcomer.sheet.lenient:
            raise UsageError(
                tr("`{names}` is given twice", names=".".join(filter(None, place))), tr("keep one")
            )
        remarks.not_taken(f"{given.label} {given.raw}", tr("the sheet gave another value first"))
    elif given.maximum:
        newcomer.maximums.append((field, given.label, given.maximum))


def _collected(newcomer: CharacterBuilder, given: Given, reader: ValueReader) -> Target | None:
    """The entry of the collecting map for a labelled number that fits no field."""
    collector = reader.labels.collector(newcomer.kind)
    if collector is None:
        return None
    if not reader.labels.known_name(collector, given.label):
        number = isinstance(given.raw, str) and read_number(given.raw, reader.decimal_comma)
        is_open = given.may_collect and not collector.type.name  # an enum's map takes only members
        if not is_open or newcomer.in_play or type(number) is not int:
            return None
        if is_personal_detail(collector, given.label):
            return None
        reader.remarks.add(
            tr("put in `{collector}` under its own name", collector=collector.name),
            f"`{given.label}`",
        )
    return Target(collector, given.label)
