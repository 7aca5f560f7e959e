"""`pack`: adds a file of content to a running game, lists the game's packs, or takes one out."""

from __future__ import annotations

import os
from collections import Counter

from rulewright.interpreter.model.errors import Refused, UsageError
from rulewright.interpreter.rulebook.packs import Entry
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.file_access import path_to_read, require_files
from rulewright.interpreter.shell.rule_changes import added_entries, loading, set_packs
from rulewright.interpreter.shell.words import Line, Word
from rulewright.interpreter.source.decoding import read_file, unfenced
from rulewright.interpreter.source.diagnostics import RulebookError
from rulewright.interpreter.source.files import ADDED_FOLDER
from rulewright.interpreter.source.names import counted, listing, loose, suggest
from rulewright.interpreter.source.phrases import series, tr


def pack(command: CommandContext, line: Line) -> None:
    words = line.arguments("force", "remove")
    force, removes = line.flag("force") is not None, line.flag("remove")
    if words[1:]:
        hint = tr("put a name that has spaces in quotes")
        raise UsageError(tr("`pack` takes one name at most"), hint, words[1].span)
    if removes and not words:
        raise UsageError(
            tr("`--remove` needs a name"), tr("write `pack --remove NAME`"), removes.span
        )
    if not words:
        _list(command)
    elif removes:
        _remove(command, words[0], force)
    else:
        _add(command, words[0], force)


def _list(command: CommandContext) -> None:
    held = added_entries(command.book)
    command.outcome.result = tuple(held)
    lines = [
        tr("{name}: {entries}", name=name, entries=_contents(entries))
        for name, entries in held.items()
    ]
    heading = tr("this game has added") if held else tr("this game has added no packs")
    command.outcome.set_headline(series([heading, *lines], "\n  "))


def _add(command: CommandContext, word: Word, force: bool) -> None:
    require_files(command, "pack", word.span)
    path = path_to_read(word)
    text = unfenced(read_file(path).text_with_warning(path))
    name, before = os.path.basename(path), added_entries(command.book)
    old = command.run.rules
    with loading(tr("add this pack")):
        try:
            set_packs(command, command.book.bundle.added | {name: text}, force)
        except RulebookError as error:
            for span in filter(None, (found.span for found in error.diagnostics)):
                if span.file.path == ADDED_FOLDER + name:
                    span.file.path = os.path.abspath(path)  # where the mistake can be mended
            raise
    entries = added_entries(command.run.rules.book)[name]
    kept = {(entry.home, entry.declared.name) for entry in entries}
    gone = [e.declared.name for e in before.get(name, ()) if (e.home, e.declared.name) not in kept]
    if gone and not force:
        message = tr(
            "this game has another `{name}`, and would lose its {names}",
            name=name,
            names=listing(gone, "and"),
        )
        raise Refused(message, tr("rename the file to have both, or replace it with `--force`"))
    done = tr("replaced") if name in before else tr("added")
    done = tr("unchanged") if command.run.rules is old else done
    # What a pack holds may be what the players have yet to meet.
    command.outcome.result, command.outcome.secret = name, True
    command.outcome.set_headline(
        tr("{done}: {text}, with {entries}", done=done, text=name, entries=_contents(entries))
    )


def _remove(command: CommandContext, word: Word, force: bool) -> None:
    added, key = command.book.bundle.added, loose(os.path.basename(word.text))
    near = [name for name in added if key in map(loose, (name, *name.split(".", 1)))]
    name, *others = [word.text] if word.text in added or not near else near
    if others:
        message = tr("this game has added more than one `{text}`", text=word.text)
        hint = tr("write {names}", names=listing(near))
        raise UsageError(message, hint, word.span, "unknown-name")
    if name not in added:
        hint = suggest(name, added, tr("`pack` lists them"))
        message = tr("this game has added no `{text}`", text=name)
        raise UsageError(message, hint, word.span, "unknown-name")
    with loading(tr("remove it")):
        set_packs(command, {other: text for other, text in added.items() if other != name}, force)
    command.outcome.result, command.outcome.secret = name, True
    command.outcome.set_headline(tr("removed: {name}", name=name))


def _contents(entries: list[Entry]) -> str:
    sorts = Counter(entry.declared.sort for entry in entries)
    return series((counted(count, sort) for sort, count in sorts.items())) or tr("nothing")
