"""Works out who stands where in a rulebook's grids and tracks."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulewright.interpreter.compiler.characters import every
from rulewright.interpreter.model.errors import past_limit
from rulewright.interpreter.model.symbols import View
from rulewright.interpreter.model.values import show, to_data
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.shell.reports.sheet_data import Data
from rulewright.interpreter.source.phrases import tr

_MOST_CELLS = 10_000


def formula_value(run: Transaction, view: View, key: str, otherwise: Any, *given: Any) -> Any:
    formula = view.formulas.get(key)
    return run.rules.evaluate(run, formula, *given) if formula else otherwise


def placed(run: Transaction, view: View, value: Callable[..., Any] = formula_value) -> Data:
    """`cells` lists those that hold something; `outside`, who is at a place that is not drawn."""
    is_grid = "rows" in view.formulas
    columns = dict.fromkeys(value(run, view, "columns", ()))
    rows = dict.fromkeys(value(run, view, "rows", (None,)))
    if len(columns) * len(rows) > _MOST_CELLS:
        hint = tr("give it fewer columns or rows")
        raise past_limit(tr("the view `{view}` is", view=view.name), _MOST_CELLS, "cells", hint)
    standing: dict[tuple[Any, Any], dict[str, str]] = {}
    for who in every(run, view.among):
        if value(run, view, "when", True, who):
            column, row = (value(run, view, axis, None, who) for axis in ("column", "row"))
            if column is not None and (row is not None or not is_grid):
                label = show(value(run, view, "label", who, who))
                standing.setdefault((column, row), {})[who] = label
    cells = []
    for row in rows:
        for column in columns:
            mark = value(run, view, "mark", "", *((column, row) if is_grid else (column,)))
            here = standing.pop((column, row), {})
            if here or mark not in ("", None):
                cells.append(
                    _cell(column, row, here) | {"mark": "" if mark is None else show(mark)}
                )
    return {
        "view": view.name,
        "doc": view.declared.doc,
        "columns": to_data(list(columns)),
        "rows": to_data(list(rows)) if is_grid else None,
        "cells": cells,
        "outside": [_cell(*place, here) for place, here in standing.items()],
    }


def _cell(column: Any, row: Any, here: dict[str, str]) -> Data:
    place = {"column": to_data(column), "row": to_data(row)}
    return place | {"who": list(here), "labels": list(here.values())}
