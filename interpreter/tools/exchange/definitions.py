"""What a game has added to its rules travels in a file with the characters that have it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.rulebook.pack_text import pack_of, tree_of
from rulewright.interpreter.rulebook.packs import Entry, entries_of
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.rule_changes import added_entries, loading, set_packs
from rulewright.interpreter.source.names import NAME_CHARACTER
from rulewright.interpreter.source.phrases import series, tr
from rulewright.interpreter.tools.exchange import plain
from rulewright.interpreter.tools.exchange.exporter import described
from rulewright.interpreter.tools.exchange.sheet import DEFINED_LABEL, Sheet


def needed_by(run: Transaction, names: list[str], game: dict[str, Any]) -> dict[str, Any]:
    """Each added entry that the export names, or that one of those does, as a pack of its own."""
    waiting = [entry for entries in added_entries(run.rules.book).values() for entry in entries]
    data = [game, *described(run, names)] if waiting else []
    words, found = set(_texts_in(data)), dict[str, str]()
    while used := [e for e in waiting if _is_named(e.declared.name, words, found)]:
        waiting = [entry for entry in waiting if entry not in used]
        found.update(map(_alone, used))
    return {DEFINED_LABEL: found} if found else {}


def _is_named(name: str, words: set[str], packs: dict[str, str]) -> bool:
    whole = f"(?<!{NAME_CHARACTER}){re.escape(name)}(?!{NAME_CHARACTER})"
    texts = (text for text in packs.values() if name in text)
    return name in words or any(re.search(whole, text) for text in texts)


def _alone(entry: Entry) -> tuple[str, str]:
    return pack_of(entry.home, entry.declared.name, tree_of(entry.declared))


def _texts_in(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | dict):
        for item in (*data, *data.values()) if isinstance(data, dict) else data:
            yield from _texts_in(item)


def bring(command: CommandContext, sheets: list[Sheet]) -> None:
    """Takes the entries out of the sheets, and adds those that the game lacks."""
    given = [one for sheet in sheets for one in sheet.values if one.label == DEFINED_LABEL]
    if not given:
        return
    book, new = command.book, {}
    own = {f"{e.home[1] or e.section}.{e.declared.name}": e for e in entries_of(book.declared)}
    for sheet in sheets:
        sheet.values[:] = [one for one in sheet.values if one.label != DEFINED_LABEL]
    for one in (one for one in given if one.raw):
        packs = plain.structure_in(one.raw) if isinstance(one.raw, str) else one.raw
        if not isinstance(packs, dict) or not all(isinstance(t, str) for t in packs.values()):
            message = tr("the entries that this file defines cannot be read")
            raise UsageError(message, tr("export it again, or delete them from it"), one.span)
        for name, text in packs.items():
            if name not in own and name not in book.bundle.added:
                new[name] = str(text)
            elif name not in own or _alone(own[name])[1] != text:
                kept = tr("this game keeps its own {}, which differs from the file's")
                command.outcome.add_message(kept, name)
    if new:
        with loading(tr("import what this file defines")):
            set_packs(command, book.bundle.added | new)
        command.outcome.add_message(tr("defined by the file: {items}", items=series(new)))
