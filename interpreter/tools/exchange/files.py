"""Opens a file to import as text; a workbook's sheet becomes the CSV that saving it would give."""

from __future__ import annotations

import csv
import io
import os
from zipfile import BadZipFile, ZipFile, is_zipfile

from rulewright.interpreter.source.decoding import read_file, unfenced
from rulewright.interpreter.source.diagnostics import Mistake, reason_of
from rulewright.interpreter.source.names import loose, suggest
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import SourceFile
from rulewright.interpreter.tools.exchange.grid import MOST_CELLS, too_large
from rulewright.interpreter.tools.exchange.sheet import MOST_BYTES, Remarks

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_MOST_UNPACKED = 8 * MOST_BYTES


def open_text(
    path: str, most: int, encoding: str | None, sheet: str | None, remarks: Remarks
) -> tuple[SourceFile, str]:
    """The file, and what to tell the user if its encoding was a guess."""
    if path.lower().endswith(WORKBOOKS):
        return SourceFile(path, _sheet_as_csv(path, sheet, remarks)), ""
    if sheet:
        raise Mistake(
            "usage", tr("`{text}` is not a workbook", text=path), hint=tr("leave out `--sheet`")
        )
    decoded = read_file(path, most, encoding)
    return SourceFile(path, unfenced(decoded.text)), decoded.guess


def _sheet_as_csv(path: str, wanted: str | None, remarks: Remarks) -> str:
    """The sheet called `wanted`, or else the first that is shown and has something in it."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        _require_small(path)
        with CalamineWorkbook.from_path(path) as book:
            names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
            if wanted:
                names = [name for name in book.sheet_names if loose(name) == loose(wanted)]
            if wanted and not names:
                hint = suggest(wanted, book.sheet_names)
                raise Mistake(
                    "usage",
                    tr("`{text}` has no sheet `{wanted}`", text=path, wanted=wanted),
                    hint=hint,
                )
            sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in names)
            sheet = next((sheet for sheet in sheets if sheet.end), None)
    except (CalamineError, BadZipFile, OSError, ValueError) as error:
        message = tr(
            "cannot read `{text}` as a workbook: {reason}", text=path, reason=reason_of(error)
        )
        hint = tr("check the name; or copy its cells to a new workbook, with no password")
        raise Mistake("unreadable-file", message, hint=hint) from None
    if not sheet or not sheet.end:
        return ""
    if (sheet.end[0] + 1) * (sheet.end[1] + 1) > MOST_CELLS:
        raise too_large(MOST_CELLS, "cells")
    for other in names[names.index(sheet.name) + 1 :]:
        remarks.not_taken(
            other, tr("the sheet `{sheet}` was read; name another with `--sheet`", sheet=sheet.name)
        )
    out = io.StringIO()
    rows = ([_written(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False))
    csv.writer(out, quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(rows)
    return out.getvalue()


def _require_small(path: str) -> None:
    """A small file can unpack to more than memory holds."""
    unpacked = 0
    if is_zipfile(path):
        with ZipFile(path) as packed:
            unpacked = sum(part.file_size for part in packed.infolist())
    if os.path.getsize(path) > MOST_BYTES or unpacked > _MOST_UNPACKED:
        message = tr(
            "`{text}` is over the limit of {most_bytes} MB", text=path, most_bytes=MOST_BYTES >> 20
        )
        message += tr(", or {most_unpacked} MB unpacked", most_unpacked=_MOST_UNPACKED >> 20)
        raise Mistake("limit", message, hint=tr("copy the sheet into a workbook of its own"))


def _written(cell: object) -> str:
    # Spreadsheets show 15 digits, which hides the error in a sum such as 0.1 + 0.2.
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)
