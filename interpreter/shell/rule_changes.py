"""Moves a game to other rules in the middle of a command: edited ones, or with other packs."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from rulewright.interpreter.check.loading import read_whole
from rulewright.interpreter.compiler.rulebook import compile_rulebook
from rulewright.interpreter.game.storage.migration import Migration
from rulewright.interpreter.model.errors import Fault, Refused, UsageError, past_limit
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.rulebook.packs import Entry, entries_of
from rulewright.interpreter.runtime.compiled_rulebook import CompiledRulebook
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.text.terminal import at_most
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.diagnostics import RulebookError
from rulewright.interpreter.source.files import ADDED_FOLDER, Copy
from rulewright.interpreter.source.names import counted
from rulewright.interpreter.source.phrases import series, tr

_MOST_LISTED = 20


def move_to(command: CommandContext, book: Rulebook, force: bool, remedy: str) -> list[str]:
    """Gives what was lost. Unless `force`, a loss is refused, with `remedy` as the hint."""
    run, old = command.run, command.run.rules
    run.rules = _compiled_like(old, book)
    losses = Migration(run, old.book).carry_over()
    if losses and not force:
        lines = [tr("the new rules would lose"), *at_most(losses, _MOST_LISTED)]
        raise Refused("\n  ".join(lines), remedy)
    return losses


def _compiled_like(old: CompiledRulebook, book: Rulebook) -> CompiledRulebook:
    old.hooks.follow(book)
    return compile_rulebook(book, old.traced, old.hooks)


def set_packs(command: CommandContext, added: dict[str, str], force: bool = False) -> None:
    """Makes these the game's own packs. Raises `RulebookError` if they do not load."""
    old = command.run.rules
    if added == old.book.bundle.added:
        return
    for name, text in added.items():
        if len(text) > limits.FILE_BYTES:
            raise past_limit(tr("this pack is"), limits.FILE_BYTES >> 20, "MB", tr("split it"))
        if not " ".join(name.split()).isprintable():
            raise UsageError(
                tr("{name} holds a character that cannot be shown", name=f"{name!a}"),
                tr("rename it"),
            )
    # Caching these rules would keep the table waiting, and the next `define` would outdate them.
    book = read_whole(old.book.bundle.reference, Copy(old.book.bundle, added))
    if old.book.bundle.added.items() <= added.items():
        command.run.rules = _compiled_like(old, book)  # nothing in play can change
        return
    for loss in move_to(command, book, force, tr("`--force` goes ahead, and `undo` takes it back")):
        command.outcome.add_message(tr("lost: {loss}", loss=loss))


def added_entries(book: Rulebook) -> dict[str, list[Entry]]:
    """What each of the game's own packs holds."""
    found: dict[str, list[Entry]] = {name: [] for name in book.bundle.added}
    for entry in entries_of(book.declared) if found else ():
        path = entry.declared.span.file.path if entry.declared.pack else ""
        if path.startswith(ADDED_FOLDER):
            found[path.removeprefix(ADDED_FOLDER)].append(entry)
    return found


@contextmanager
def loading(verb: str) -> Iterator[None]:
    """Reports the first mistake of rules that do not load as the command's own."""
    try:
        yield
    except RulebookError as error:
        first, *others = error.diagnostics
        more = tr(", and {count}", count=counted(len(others), "more mistake")) if others else ""
        hint = series(filter(None, (first.hint, tr("the game keeps its rules"))), "; ")
        sort = Fault if first.span else UsageError
        raise sort(
            tr("cannot {verb}: {message}{more}", verb=verb, message=first.message, more=more),
            hint,
            first.span,
            first.code,
        ) from None
