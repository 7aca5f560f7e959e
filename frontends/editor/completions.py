"""Completes at an offset: a table line as the prompt would, and anything else by the format."""

from __future__ import annotations

from functools import cache

from rulewright.frontends.prompt import completion as at_the_table
from rulewright.interpreter.check.loading import empty_rulebook
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.source.positions import SourceFile
from rulewright.interpreter.tools.editor.buffers import Parses
from rulewright.interpreter.tools.editor.completion import complete, last_word
from rulewright.interpreter.tools.editor.key_paths import cursor_at, spot_of
from rulewright.interpreter.tools.editor.model import Model
from rulewright.interpreter.tools.editor.offers import Offer
from rulewright.interpreter.tools.editor.recorder import Recorder
from rulewright.interpreter.tools.editor.view import SCRIPT

Choices = list[tuple[Offer, int]]  # each with the number of characters that it replaces


@cache
def empty_model() -> Model:
    return Model(empty_rulebook(), False, Recorder(), Parses())


def choices(model: Model, file: SourceFile, offset: int) -> Choices:
    if file.path.endswith(SCRIPT):
        return _table_line(model, file.text[:offset], None)
    cursor = cursor_at(file.text, offset)
    if not cursor or not (spot := spot_of(cursor.path)):
        return []
    if spot.sort == "example" and cursor.is_block:
        return _table_line(model, cursor.typed, model.book.examples.get(spot.owners[0][1]))
    after = file.text[offset:].partition("\n")[0]
    typed = len(last_word(cursor.typed))
    return [(offer, typed) for offer in complete(model, cursor, spot, after)]


def _table_line(model: Model, script: str, example: Declaration | None) -> Choices:
    above, _, line = script.rpartition("\n")
    session = model.game_after(above, example)
    found = at_the_table.complete(session, line.lstrip()) if session and "#" not in line else []
    return [
        (Offer(text, "text", "", offer.note, offer.ending.strip()), size)
        for text, size, offer in found
    ]
