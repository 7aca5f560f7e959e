"""A random table as any format gives it, and the ranges of its rows."""

from __future__ import annotations

import re
from typing import NamedTuple

from rulewright.interpreter.rulebook.row_keys import Band, read_band
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import loose
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.tools.exchange.sheet import shortened

DICE = re.compile(
    r"(?<![a-z0-9])(?:1?d66[nasd]?|[0-9]{0,4}d(?:[0-9]{1,9}|%)(?:[-+][0-9]{1,9})?)(?![a-z0-9])",
    re.IGNORECASE,
)
DATE = re.compile(
    r"[0-9]+[-/. ]+[a-z]{3}\.?|[a-z]{3}-[0-9]+|[0-9]+月[0-9]+日|[0-9]+([-/.])[0-9]+\1.+", re.I
)
_KEY_HEADINGS = ("roll", "range", "dice", "die", "出目", "ダイス")


class Entry(NamedTuple):
    band: Band
    cells: list[str]
    place: str
    span: Span


class RandomTable(NamedTuple):
    """`dice` is as the file spells it, or empty; `headings` has one for each cell of a row."""

    title: str
    dice: str
    headings: list[str]
    entries: list[Entry]
    has_ranges: bool = True  # if not, the entries are numbered from 1


def band_of(key: str) -> Band | None:
    if len(key) > 100:
        return None
    text = re.sub(r"(?<=[0-9])[.,]0+\b|%$", "", fold(key).strip())
    text = re.sub(r" *(?:or (?:more|higher|above)|以上)$", "+", text, flags=re.IGNORECASE)
    text = re.sub(
        r"^([^ ]*) *(?:or (?:less|lower|below)|以下)$", r"<=\1", text, flags=re.IGNORECASE
    )
    return read_band(text)


def entry_of(key: str, cells: list[str], place: str, span: Span) -> Entry:
    band = band_of(key)
    if band is None and DATE.fullmatch(fold(key)):
        hint = "a spreadsheet turns `1-2` into one: format the column as text, and type it again"
        raise bad_row(place, span, f"`{key}` is a date", hint)
    if band is None:
        problem = f"`{shortened(key)}` is not a number or a range" if key else "it has no range"
        raise bad_row(place, span, problem, "write it like `7`, `2-4` or `10+`")
    if band.low is not None and band.high is not None and band.low > band.high:
        if not fold(key).startswith("00"):
            raise bad_row(place, span, f"`{key}` runs backwards", "put the lower number first")
        band = band._replace(low=0)
    return Entry(band, cells, place, span)


def bad_row(place: str, span: Span, problem: str, hint: str) -> Mistake:
    return Mistake("bad-row", f"{span.file.name}, {place}: {problem}", span, hint)


def is_key_heading(heading: str) -> bool:
    return bool(DICE.search(fold(heading))) or loose(heading) in _KEY_HEADINGS
