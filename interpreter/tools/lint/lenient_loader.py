"""Loads a rulebook for lint, keeping whatever can be had of one that has mistakes."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from rulewright.interpreter.check.loading import load_rulebook, read_and_check, read_whole
from rulewright.interpreter.check.translated_names import add_translations
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.rulebook.packs import entries_of
from rulewright.interpreter.rulebook.unread_entries import UnreadPreset, UnreadRow
from rulewright.interpreter.source.diagnostics import (
    Diagnostic,
    Problems,
    RulebookError,
    in_file_order,
)
from rulewright.interpreter.source.files import Bundle
from rulewright.interpreter.source.positions import SourceFile

if TYPE_CHECKING:
    from rulewright.interpreter.rulebook.loader import Parse


class LoadResult(NamedTuple):
    """`book` is None if a file could not be read; `bundle` has every file that could."""

    book: Rulebook | None
    bundle: Bundle
    mistakes: list[Diagnostic]

    def bases(self, path: str) -> list[str]:
        links = self.bundle.links.items()
        return [base for link, base in links if link.origin == path and not link.inside]


def read_leniently(path: str) -> LoadResult:
    """`path` is the absolute path of a main file."""
    with suppress(RulebookError):
        book = load_rulebook(path)
        if any(isinstance(e.declared, UnreadPreset | UnreadRow) for e in entries_of(book.declared)):
            book = read_whole(path, None, lazily=False)
        return LoadResult(book, book.bundle, [])
    return read_in_part(path, Bundle())


def read_in_part(path: str, files: Bundle, parse: Parse | None = None) -> LoadResult:
    """Checks it anew, from `files`."""
    book, problems, top = None, Problems(), SourceFile(path, "").span()
    with suppress(RulebookError):
        book = read_and_check(path, problems, files, parse=parse)
    mistakes = [found._replace(span=found.span or top) for found in in_file_order(problems)]
    if book and not mistakes:
        add_translations(book)
    # Past a limit the checker stops, and leaves the rest unchecked.
    is_cut_short = any(found.code == "limit" for found in mistakes)
    return LoadResult(None if is_cut_short else book, files, mistakes)
