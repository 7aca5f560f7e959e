"""Characters in a spreadsheet: a row for each, under a header of stat names."""

from __future__ import annotations

from collections import Counter
from functools import partial
from typing import Any

from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.cells import write_grid
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import counted, loose
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import SourceFile
from rulewright.interpreter.tools.exchange import plain
from rulewright.interpreter.tools.exchange.exporter import described, in_cells
from rulewright.interpreter.tools.exchange.grid import OPENING_ROWS, Row, read_grid
from rulewright.interpreter.tools.exchange.labels import Labels, Target
from rulewright.interpreter.tools.exchange.sheet import (
    NAME,
    Given,
    Remarks,
    Sheet,
    require_few_enough,
)

_MOST_COLUMNS = 2_000
# Past this, a column for each of a map's keys would make the file grow faster than the party.
_MOST_KEY_COLUMNS = 200


def holds_characters(text: str, labels: Labels) -> bool:
    opening = "\n".join(text.split("\n", OPENING_ROWS)[:OPENING_ROWS]).replace('"', "")
    rows, _ = read_grid(SourceFile("", opening), partial(_best_sense, labels))
    return any(NAME in map(labels.own, row.cells) and _sense(labels, row) > 1 for row in rows)


def _sense(labels: Labels, row: Row) -> int:
    """How much a row looks like the header."""
    return sum(bool(labels.meant(cell)) for cell in set(row.filled[:_MOST_KEY_COLUMNS]))


def _best_sense(labels: Labels, rows: list[Row]) -> int:
    return max((_sense(labels, row) for row in rows), default=0)


def read(file: SourceFile, labels: Labels, remarks: Remarks) -> list[Sheet]:
    rows, separator = read_grid(file, partial(_best_sense, labels))
    if not rows:
        return []
    # The first row that names the characters, even if a list of skills below it scores higher.
    named = (row for row in rows[:OPENING_ROWS] if NAME in map(labels.meant, row.filled))
    header = max(list(named) or rows[:OPENING_ROWS], key=partial(_sense, labels))
    if not _sense(labels, header):
        message = tr("`{text}` has no header that names a stat", text=file.name)
        raise Mistake(
            "bad-row", message, header.span, tr("start it with a row like `name,STAT,STAT`")
        )
    columns = _columns(header, labels, remarks)
    require_few_enough(len(rows) - rows.index(header) - 1)
    headings, is_named = header.filled, NAME in columns
    sheets: list[Sheet] = []
    for row in rows:
        if row.number < header.number:
            remarks.not_taken(" ".join(row.filled), tr("it is above the header"))
        elif row.filled[0].startswith("#") and len(row.filled) == 1:
            remarks.not_taken(row.filled[0], tr("it is a comment"))
        elif row is rows[-1] and sheets[1:] and row.is_total:
            remarks.not_taken(row.filled[0], tr("it sums up the rows above"))
        elif row.filled != headings:
            values = _values(row, columns, remarks)
            if is_named and not any(given.label == NAME for given in values):
                raise _bad_row(
                    file, row, tr("it has no name"), tr("name the character, or remove the row")
                )
            if any(row.cells[len(columns) :]):
                problem = tr(
                    "it has {count} cells under {headings}",
                    count=len(row.cells),
                    headings=counted(len(columns), "heading"),
                )
                raise _bad_row(
                    file,
                    row,
                    problem,
                    tr("quote a value that has `{separator}` in it", separator=separator),
                )
            sheets.append(
                Sheet(
                    tr("row {number}", number=row.number), row.span, values, False, separator == ";"
                )
            )
    return sheets


def _columns(header: Row, labels: Labels, remarks: Remarks) -> list[str]:
    columns = list(header.cells)
    if len(header.filled) > _MOST_COLUMNS:
        raise limits.too_large(tr("this spreadsheet"), _MOST_COLUMNS, "columns", tr("remove some"))
    _reword(columns, labels, remarks)
    owns = [labels.own(column) for column in columns]
    first = header.cells.index(header.filled[0])
    if NAME in owns:
        columns[owns.index(NAME)] = NAME
    elif not labels.is_label(columns[first]):
        remarks.add(tr("the names were taken from the first column"), f"`{columns[first]}`")
        columns[first] = NAME
    elif first:
        columns[first - 1] = NAME
    return columns


def _reword(columns: list[str], labels: Labels, remarks: Remarks) -> None:
    """A heading in a person's words gives way to one that names the same thing exactly."""

    def places(label: str) -> set[str | Target | None]:
        targets = (labels.target(kind, label) for kind in labels.book.kinds.values())
        return {labels.own(label), loose(label), *targets} - {None}

    taken = {place for column in filter(labels.is_label, columns) for place in places(column)}
    for at, column in enumerate(columns):
        if (label := labels.meant(column)) and taken.isdisjoint(places(label)):
            remarks.add(tr("read as"), f"`{column}` → `{label}`")
            columns[at] = label
            taken |= places(label)


def _values(row: Row, columns: list[str], remarks: Remarks) -> list[Given]:
    values = []
    for position, (label, cell) in enumerate(zip(columns, row.cells, strict=False), 1):
        if cell and label:
            values.append(Given(label, plain.from_cell(cell)))
        elif cell:
            remarks.not_taken(tr("column {position}", position=position), tr("it has no heading"))
    return values


def _bad_row(file: SourceFile, row: Row, problem: str, hint: str) -> Mistake:
    message = tr(
        "{file}, row {number}: {problem}", file=file.name, number=row.number, problem=problem
    )
    return Mistake("bad-row", message, row.span, tr("{hint}; nothing was imported", hint=hint))


def write(run: Transaction, names: list[str], game: dict[str, Any], separator: str = ",") -> str:
    rows = [in_cells(run, each) for each in described(run, names)]
    entries = {label for row in rows for label in row if "." in label}
    keys = Counter(label.partition(".")[0] for label in entries)
    if whole := frozenset(label for label, count in keys.items() if count > _MOST_KEY_COLUMNS):
        rows = [in_cells(run, each, whole) for each in described(run, names)]
    rows[-1] |= {label: plain.to_cell(data) for label, data in game.items()}
    filled = {label for row in rows for label, cell in row.items() if cell}
    by_field: dict[str, dict[str, None]] = {}
    for label in (label for row in rows for label in row):
        field = label.partition(".")[0]
        if label in filled or field not in keys:
            by_field.setdefault(field, {})[label] = None
    header = [label for group in by_field.values() for label in group]
    return write_grid(
        [header, *([row.get(label, "") for label in header] for row in rows)], separator
    )
