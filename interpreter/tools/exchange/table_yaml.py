"""Writes a random table as rulebook YAML, with the dice that roll on it."""

from __future__ import annotations

import os
import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import ceil, inf

from rulewright.interpreter.model import dice
from rulewright.interpreter.model.errors import CommandError
from rulewright.interpreter.rulebook.row_keys import Band
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.memory import collector_paused
from rulewright.interpreter.source.names import identifier, loose
from rulewright.interpreter.source.positions import Fragment, SourceFile
from rulewright.interpreter.syntax import tree
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.syntax.parser import parse_expression
from rulewright.interpreter.tools.exchange import plain
from rulewright.interpreter.tools.exchange.entries import DICE, RandomTable
from rulewright.interpreter.tools.exchange.numbers import read_dice, read_number
from rulewright.interpreter.tools.exchange.random_tables import read_table
from rulewright.interpreter.tools.exchange.sheet import Remarks, shortened

_SIMPLE_DICE = re.compile(r"\+?[0-9]{0,3}d[1-9][0-9]{0,3}(?: ?[-+] ?[0-9]{1,9})?", re.IGNORECASE)
_USUAL_SIDES = (4, 6, 8, 10, 12, 20)
_MOST_CHECKED = 100_000
_MOST_LISTED = 20


@collector_paused()
def convert(
    file: SourceFile, remarks: Remarks, name: str | None, roll: str | None, is_part: bool
) -> str:
    """A rulebook with the one table, or if `is_part` a file to include. Raises `Mistake`."""
    table = read_table(file, remarks)
    stem = os.path.splitext(os.path.basename(file.path))[0]
    chosen = identifier(name) if name else loose(DICE.sub("", fold(table.title)))
    name = _name(chosen, loose(stem), "table")
    if not table.has_ranges:
        table = _numbered(table, roll or table.dice, remarks)
    bands = [entry.band for entry in table.entries]
    roll = _roll(roll or table.dice, bands, remarks)
    lines = [] if is_part else ["format: 1", plain.yaml_entry("name", name), ""]
    lines += ["tables:", f"  {plain.to_yaml(name)}:"]
    if table.title:
        lines.append(f"    {plain.yaml_entry('doc', table.title)}")
    if roll:
        lines.append(f"    {plain.yaml_entry('roll', roll)}")
    text = "\n".join(lines + [f"    {line}" for line in _columns_and_rows(table, remarks)]) + "\n"
    if len(text.encode()) > limits.FILE_BYTES:
        raise limits.too_large("as YAML this table", 2, "MB a file", "split it into smaller tables")
    return text


def _numbered(table: RandomTable, written: str, remarks: Remarks) -> RandomTable:
    """Shares the dice's totals out among a list's results, where they go evenly."""
    count = len(table.entries)
    written = written or ("1d(66)" if count == 66 else f"1d{count}")
    totals = _totals_of(_spelled(written, []), written)
    each, left = divmod(len(totals), count)
    entries = table.entries
    if each and not left:
        bands = (Band(totals[at], totals[at + each - 1]) for at in range(0, len(totals), each))
        entries = [entry._replace(band=band) for entry, band in zip(entries, bands, strict=True)]
    heading = f"the {count:,} results have no numbers, and were numbered in order from"
    remarks.add(heading, f"`{shortened(entries[0].cells[0])}`")
    return table._replace(dice=written, entries=entries)


def _name(*choices: str) -> str:
    """The first choice that has a letter, as a name that a formula can use."""
    name = next(name for choice in choices if (name := identifier(choice[:60]).strip("_")))
    for spelling in (name, f"table_{name}"):
        try:
            if isinstance(parse_expression(Fragment.typed(spelling).span), tree.Name):
                break
        except Mistake:
            continue
    return f"table_{name}" if name in ("world", "clock", "options", "result") else spelling


def _spelled(written: str, bands: list[Band]) -> str:
    roll = fold(written).strip().lower().replace("d%", "d100")
    if two_digits := re.fullmatch(r"(1?)d66([nasd]?)", roll):
        # In BCDice `1D66` is one die with 66 sides, though people also write it for two dice.
        is_one_die = two_digits[1] and not two_digits[2] and any(b.holds(1) for b in bands)
        roll = "1d(66)" if is_one_die else "d66" + two_digits[2].replace("s", "a").replace("n", "")
    return roll


def _roll(written: str, bands: list[Band], remarks: Remarks) -> str:
    roll = _spelled(written, bands)
    if not roll and (roll := _guessed_roll(bands)):
        remarks.add("the dice are a guess from the rows; name others with `--roll`", f"`{roll}`")
    if not roll:
        remarks.add("the rows do not show the dice, so the table has no `roll`", "give `--roll`")
        return ""
    _compare(roll, _totals_of(roll, written), bands, remarks)
    return roll


def _totals_of(roll: str, written: str) -> Sequence[int]:
    try:
        value = read_dice(roll)
        totals = _totals(value) if isinstance(value, dice.Pool | dice.Combined) else None
    except CommandError as error:
        raise Mistake("bad-dice", error.message, hint=error.hint) from None
    if totals is None:
        raise Mistake("bad-dice", f"`{written}` is not dice", hint="write them like `2d6` or `d66`")
    return totals


def _guessed_roll(bands: list[Band]) -> str:
    ends = [end for band in bands for end in band if end is not None]
    low, high = min(ends), max(ends)
    if (low, high) == (11, 66) and all(1 <= end % 10 <= 6 for end in ends):
        orders = {(end // 10 > end % 10) - (end // 10 < end % 10) for end in ends} - {0}
        is_listed = len(bands) == 21 and len(orders) == 1
        return "d66" + ("" if not is_listed else "a" if orders == {-1} else "d")
    if len(ends) < 2 * len(bands) or low == high:
        return ""
    if low == 1:
        return "1d(66)" if high == 66 else f"1d{high}"
    if low == 0:
        return f"1d{high + 1}-1" if high in (9, 99) else ""
    return f"{low}d{high // low}" if low > 1 and high / low in _USUAL_SIDES else ""


def _totals(value: dice.Pool | dice.Combined) -> Sequence[int]:
    """Every total that the dice can give, or none where that is not plain."""
    if isinstance(value, dice.Pool) and value.number == 1 and isinstance(value.faces, str):
        return sorted(set(dice.face_values(value.faces)))
    low, high = dice.bounds(value)
    is_short = inf not in (-low, high) and high - low < _MOST_CHECKED
    is_plain = is_short and not re.search(r"[*/%\[]|d66", str(value))
    return range(ceil(low), int(high) + 1) if is_plain else ()


def _compare(roll: str, totals: Sequence[int], bands: list[Band], remarks: Remarks) -> None:
    """Tells of the totals that no row has, and of the rows that no total reaches."""
    left, unreached = set(totals), []
    for band in bands if totals else ():
        start = 0 if band.low is None else bisect_left(totals, band.low)
        reached = totals[start : None if band.high is None else bisect_right(totals, band.high)]
        left.difference_update(reached)
        unreached += [] if reached else [band]
    lows, highs = (sorted(n for n in left if n + step not in left) for step in (-1, 1))
    gaps = list(map(Band, lows, highs))
    for what, found in (("can give what no row has", gaps), ("never gives", unreached)):
        if found:
            more = f", and {len(found) - _MOST_LISTED:,} more" if found[_MOST_LISTED:] else ""
            remarks.add(f"`{roll}` {what}", ", ".join(map(str, found[:_MOST_LISTED])) + more)


def _columns_and_rows(table: RandomTable, remarks: Remarks) -> list[str]:
    if len(table.headings) == 1:
        return ["rows:", *(f"  {e.band}: {_text(e.cells[0])}" for e in table.entries)]
    names: dict[str, None] = {}
    for position, heading in enumerate(table.headings, 1):
        name = identifier(loose(heading)[:60]) if identifier(heading).strip("_") else "column"
        while name in names or name == "column":
            name = f"{name}_{position}"
        names[name] = None
    types = [
        _type_of(n, [e.cells[at] for e in table.entries], remarks) for at, n in enumerate(names)
    ]
    keys = [plain.to_yaml(name) for name in names]
    lines = ["columns:", *(f"  {key}: {type}" for key, type in zip(keys, types, strict=True))]
    lines.append("rows:")
    for entry in table.entries:
        cells = zip(keys, types, entry.cells, strict=True)
        written = ", ".join(f"{key}: {_cell(cell, type)}" for key, type, cell in cells)
        lines.append(f"  {entry.band}: {{{written}}}")
    return lines


def _whole(cell: str) -> int | None:
    """None also where the spelling may matter, as in `007`, `5%` and `1/2`."""
    try:
        number = None if re.search(r"^0[0-9]|[%/]", fold(cell)) else read_number(cell, True)
    except CommandError:
        return None
    return number if isinstance(number, int) else None


def _type_of(name: str, cells: list[str], remarks: Remarks) -> str:
    filled = [cell for cell in cells if cell]
    others = [cell for cell in filled if _whole(cell) is None]
    words = [cell for cell in others if not _SIMPLE_DICE.fullmatch(fold(cell))]
    if not words:
        return ("dice" if others else "int") + "?" * (len(filled) < len(cells))
    if len(words) * 2 < len(filled):
        remarks.add(f"`{name}` is text, not numbers, because of", f"`{shortened(words[0])}`")
    return "text"


def _cell(cell: str, type: str) -> str:
    if type == "text":
        return _text(cell)
    whole = _whole(cell)
    return (fold(cell).lower().removeprefix("+") or "none") if whole is None else str(whole)


def _text(text: str) -> str:
    """In a rulebook, single braces would make a formula of what is between them."""
    if len(text) > limits.ITEMS:
        raise limits.too_large("a text", limits.ITEMS, "characters", "shorten it")
    return plain.to_yaml(text.replace("\xa0", " ").replace("{", "{{").replace("}", "}}"))
