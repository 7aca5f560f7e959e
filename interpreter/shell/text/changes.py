"""Words what a command changed: each character's fields and conditions, and the clock."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any

from rulewright.interpreter.game.changes import BuiltInChange, Change
from rulewright.interpreter.game.secrets.sight import UNKNOWN
from rulewright.interpreter.model.amounts import decimal
from rulewright.interpreter.model.instance_names import holder_of, label_of, label_term
from rulewright.interpreter.model.values import Map, Record, show
from rulewright.interpreter.runtime.state import ConditionInstance
from rulewright.interpreter.shell.text.terminal import pad, plainly, width
from rulewright.interpreter.shell.text.working import Row
from rulewright.interpreter.source.names import with_article
from rulewright.interpreter.source.phrases import (
    COLON,
    Phrase,
    Verbatim,
    series,
    term,
    tr,
    translated,
)

_FEW_NUMBERS = 16
_FEWEST_SHARING = 3  # the same change to this many characters takes one line
_JOINS, _LEAVES, _GAINS = Phrase("joins"), Phrase("leaves"), Phrase("gains")
_LOSES, _GOES, _COMES = Phrase("loses"), Phrase("goes"), Phrase("comes")
_PLURALS: dict[str, str] = {
    _JOINS: Phrase("join"),
    _LEAVES: Phrase("leave"),
    _GAINS: Phrase("gain"),
}
_PLURALS |= {_LOSES: Phrase("lose"), _GOES: Phrase("go"), _COMES: Phrase("come")}


def unit_count(unit: str, count: int) -> str:
    return tr("{unit} {count}", unit=term(unit, "name"), count=count)


def time_passed(changes: list[Change]) -> str:
    """`round 2 · turn 1 · Ada is up`, as far as these moved."""
    parts = []
    for change in changes:
        if isinstance(change.after, str):
            parts.append(tr("{after} is up", after=change.after))
        elif change.after:
            parts.append(unit_count(change.field, change.after))
    ended = [change.field for change in changes if change.after == 0]
    if parts and ended and any(change.after is None for change in changes):
        ended.pop()  # That a new round ends the last turn is no news.
    return series(([tr("end of {items}", items=series(ended))] if ended else []) + parts, " · ")


def change_rows(changes: list[Change], hidden: Collection[str]) -> list[Row]:
    """Each character's changes together, and then those that many have in common."""
    rows = [row for change in changes for row in _rows_of(change, hidden)]
    sharing: dict[tuple[str, str], dict[str, None]] = {}
    for who, field, text in rows:
        sharing.setdefault((field, text), {})[who] = None
    counts = Counter(row[1:] for row in rows)
    shared = {k: who for k, who in sharing.items() if _FEWEST_SHARING <= len(who) == counts[k]}
    own: dict[str, list[tuple[str, str]]] = {}
    for who, field, text in rows:
        if (field, text) not in shared:
            own.setdefault(who, []).append((field, text))
    for (field, text), names in shared.items():
        row = _PLURALS.get(field, field), f"{text}{COLON}{series(map(Verbatim, names))}"
        own.setdefault(tr("{count} of them", count=len(names)), []).append(row)
    for each in own.values():
        each.sort(key=lambda row: row[0] != _JOINS)  # nothing happens to someone before they join
    cells = max(map(width, own), default=0)
    return [Row(f"{pad(who, cells)}  {f}", text) for who, each in own.items() for f, text in each]


def _rows_of(change: Change, hidden: Collection[str] = ()) -> Iterator[tuple[str, str, str]]:
    """Who, what and how, with a map's entries and each condition on rows of their own."""
    who, field, before, after = change[:4]
    who = tr("world") if who == "world" else tr("clock") if who == "clock" else who
    who = f"{holder_of(who)}.{label_term(label_of(who))}" if holder_of(who) else who
    if field == "kind" and None in (before, after):
        joined = tr("as {after}", after=with_article(term(show(after), "name")))
        joined = tr("the game") if after == UNKNOWN else joined
        yield (who, _JOINS, joined) if after else (who, _LEAVES, tr("the game"))
    elif field == "offstage" and isinstance(after, bool):
        yield (who, _GOES, tr("offstage")) if after else (who, _COMES, tr("on stage"))
    elif isinstance(change, BuiltInChange) and field == "conditions":
        before, after = ([a for a in side if a.name not in hidden] for side in (before, after))
        yield from ((who, *row) for row in _condition_rows(before, after))
    elif isinstance(change, BuiltInChange) and field == "marks":
        yield from ((who, *row) for row in _condition_rows(before, after))
    elif isinstance(change, BuiltInChange) and field == "notes":
        gone, come = Counter(before) - Counter(after), Counter(after) - Counter(before)
        for label, notes in ((tr("note struck out"), gone), (tr("note"), come)):
            yield from (
                (who, tr("secret {note}", note=label) if n["secret"] else label, n["text"])
                for n in notes.elements()
            )
    elif isinstance(change, BuiltInChange) and field == "possessions":
        for name in before | after:
            if (old := before.get(name, 0)) != (new := after.get(name, 0)):
                yield who, translated(name), f"{decimal(old)} → {decimal(new)}"
    elif isinstance(before, Map) and isinstance(after, Map):
        for key in {**before, **after}:
            if before.get(key) != after.get(key):
                yield (
                    who,
                    f"{term(field, 'stat')}.{translated(key)}",
                    _moved(before.get(key), after.get(key)),
                )
    elif edited := _edited_record(before, after):
        yield from _rows_of(Change(who, field, *edited))
    else:
        yield who, tr("name") if field == "name" else term(field, "stat"), _moved(before, after)


def _edited_record(before: Any, after: Any) -> tuple[Record, Record] | None:
    """The one record of a list that differs, if it has only one field changed."""
    if type(before) is not tuple or type(after) is not tuple or len(before) != len(after):
        return None
    pairs = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
    if len(pairs) != 1 or not all(isinstance(side, Record) for side in pairs[0]):
        return None
    old, new = pairs[0]
    if old.keys() != new.keys():  # as after a `reload`
        return None
    return (old, new) if sum(old[key] != new[key] for key in old) == 1 < len(old) else None


def _condition_rows(
    before: list[ConditionInstance], after: list[ConditionInstance]
) -> Iterator[tuple[str, str]]:
    earlier: dict[tuple[str, Record], list[ConditionInstance]] = {}
    for applied in reversed(before):
        earlier.setdefault((applied.label, applied.parameters), []).append(applied)
    gained = []
    for applied in after:
        alike = earlier.get((applied.label, applied.parameters))
        if not (alike and applied.runs_on_from(alike.pop())):
            gained.append(
                series((str(applied), str(applied.expiry))) if applied.expiry else str(applied)
            )
    yield from ((_LOSES, str(old)) for left in reversed(earlier.values()) for old in left)
    yield from ((_GAINS, text) for text in gained)


def _moved(before: Any, after: Any) -> str:
    """Of a list, only what came and went; but `loses 5` would misread a few numbers as one."""
    are_lists = type(before) is tuple and type(after) is tuple
    items = before + after if are_lists else ()
    if len(items) > _FEW_NUMBERS or not all(isinstance(item, int) for item in items):
        gone, come = Counter(before) - Counter(after), Counter(after) - Counter(before)
        sides = ((_LOSES, gone), (_GAINS, come))
        if parts := [
            tr("{verb} {items}", verb=verb, items=plainly(tuple(n.elements())))
            for verb, n in sides
            if n
        ]:
            return series(parts, "; ")
    return f"{_side(before)} → {_side(after)}"


def _side(value: Any) -> str:
    """A record reads as it does on a sheet, where an empty text is not left as a gap."""
    return (
        plainly(value, nested=True) if isinstance(value, Record) else show(value) or tr("(blank)")
    )
