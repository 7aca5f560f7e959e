"""Loads a rulebook all the way to a checked one, by way of the cache where it is still true."""

from __future__ import annotations

import contextlib
from contextvars import Context
from functools import cache as once
from functools import partial
from typing import TYPE_CHECKING

from rulewright.interpreter.check import lazy_entries
from rulewright.interpreter.check.listener import LISTENER
from rulewright.interpreter.check.translated_names import add_translations
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.source import cache, limits
from rulewright.interpreter.source.catalogues import stamps_of
from rulewright.interpreter.source.diagnostics import Mistake, Problems, RulebookError
from rulewright.interpreter.source.files import BUNDLED, Bundle, Copy, is_inside, locate
from rulewright.interpreter.source.memory import collector_paused, with_roomy_stack
from rulewright.interpreter.source.positions import SourceFile

if TYPE_CHECKING:
    from rulewright.interpreter.rulebook.loader import Parse


def load_rulebook(reference: str, saved: Bundle | None = None) -> Rulebook:
    """The rulebook of a bundled name or a path, or of `saved` texts. Raises `RulebookError`."""
    limits.allow_deep_recursion()
    try:
        path = saved.path if saved else locate(reference)
    except Mistake as mistake:
        raise RulebookError([mistake.diagnostic]) from None
    key = f"{reference}\0{path}\0{saved and bool(saved.added)}"
    name = cache.name_for("rulebook", key)
    book = _unpickled(cache.read(name))
    is_current = book and book.bundle.reference == reference and book.bundle.matches(saved)
    if book and is_current and book.catalogues == stamps_of(book.folders):
        return book
    book = read_whole(reference, saved, will_recur=bool(saved) or not is_inside(path, BUNDLED))
    with collector_paused(), contextlib.suppress(RecursionError):
        cache.write(name, lazy_entries.pickled(book))
    return book


@collector_paused()
def read_whole(
    reference: str, saved: Bundle | None, lazily: bool = True, will_recur: bool = True
) -> Rulebook:
    """Checks a rulebook anew, and leaves its cached form alone. Raises `RulebookError`.

    Each file's parse is cached only if this `will_recur`, as it does for a rulebook being edited.
    """
    from rulewright.interpreter.source.yaml_reader import read_yaml

    parse, problems = None if will_recur else read_yaml, Problems()
    book = with_roomy_stack(partial(read_and_check, reference, problems, saved, lazily, parse))
    if problems:
        raise RulebookError(problems)
    add_translations(book)
    return book


def with_added(book: Rulebook, added: dict[str, str]) -> Rulebook:
    """The same rules with just these packs of a game's own. Raises `RulebookError`."""
    if not added and not book.bundle.added:
        return book
    return load_rulebook(book.bundle.reference, Copy(book.bundle, added))


def read_and_check(
    reference: str,
    problems: Problems,
    saved: Bundle | None = None,
    lazily: bool = False,
    parse: Parse | None = None,
) -> Rulebook:
    """As much of a rulebook as can be checked; it may be run only if `problems` stays empty.

    A base gives a later name up for a house rule's alias, or if that leaves fewer mistakes.
    """
    from rulewright.interpreter.check.rulebook import check_rulebook
    from rulewright.interpreter.rulebook.loader import read_rulebook
    from rulewright.interpreter.source.yaml_cache import read_cached_yaml

    files, parse = saved or Bundle(), parse or read_cached_yaml
    read = partial(read_rulebook, reference, files, lazily=lazily, parse=parse)
    declared, bundle, contested = read(problems)
    book = check_rulebook(declared, bundle, problems)
    if contested and not problems:
        contested = contested._replace(spellings=contested.aliases)
    if not contested or not contested.spellings:
        return book

    def respelt(found: Problems) -> Rulebook:
        return check_rulebook(*read(found, yielded=contested)[:2], found)

    other = Context().run(respelt, left := Problems())  # where no editor is listening
    if left and len(left) >= len(problems):
        return book
    problems[:] = left
    return respelt(Problems()) if LISTENER.get() else other


@once
def empty_rulebook() -> Rulebook:
    """What a bare dice expression is checked against."""
    return Rulebook(Declaration("rulebook", "dice", SourceFile("", "").span()), Bundle())


def _unpickled(data: bytes | None) -> Rulebook | None:
    try:
        with collector_paused():
            book = lazy_entries.unpickled(data) if data else None
    except Exception:
        return None
    return book if isinstance(book, Rulebook) else None
