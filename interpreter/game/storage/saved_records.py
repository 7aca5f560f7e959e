"""A command and a rulebook as the records of a game file, and back."""

from __future__ import annotations

import os
import re
from typing import Any

from rulewright.interpreter.game.events import Account, GameEvent, PlayerCall, Prose
from rulewright.interpreter.game.history import Edit, Entry
from rulewright.interpreter.game.storage.saved_events import pack_events, read_event
from rulewright.interpreter.game.storage.saved_values import (
    Damaged,
    Packer,
    as_text,
    from_text,
    need,
    unpack,
)
from rulewright.interpreter.game.storage.validation import is_belonging
from rulewright.interpreter.runtime.state import (
    ABSENT,
    BELONGINGS,
    CONDITIONS,
    ENTRIES,
    KIND,
    ConditionInstance,
)
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.files import BUNDLED, Bundle, Link
from rulewright.interpreter.source.positions import SourceFile

# Messages name these files, whose lines may no longer be those on disk.
_SAVED_FOLDER = "(saved)/"
_UNNAMEABLE = re.compile("[\\0\\ud800-\\udc7f\\udd00-\\udfff]")  # what no path can hold


def command_text(entry: Entry) -> str:
    packer, account = Packer(), entry.account
    record = {
        "line": account.line,
        "command": account.command,
        "secret": account.secret,
        "edits": [_edit_data(edit, packer) for edit in entry.edits],
        "events": pack_events(account.events),
        "faces": entry.faces,
        "answers": entry.answers,
        "call": account.call,
    }
    return as_text({key: part for key, part in record.items() if part}, "what this command changes")


def _edit_data(edit: Edit, packer: Packer) -> dict[str, Any]:
    data: dict[str, Any] = {"owner": edit.key[0], "field": edit.key[1]}
    for name, side in (("from", edit.before), ("to", edit.after)):
        if side is not ABSENT:
            data[name] = packer.pack(side)
    return data | ({"kept": edit.kept} if edit.kept else {})


def read_command(text: object) -> Entry:
    record = need(from_text(text), dict)

    def listed(name: str, sort: type) -> list[Any]:
        return [need(item, sort) for item in need(record.get(name, []), list)]

    events: list[GameEvent]
    if "shown" in record:
        command, events = "", [Prose(need(record["shown"], str))]
    else:
        command = need(record.get("command", ""), str)
        events = list(map(read_event, listed("events", list)))
    line, secret = need(record.get("line"), str), need(record.get("secret", False), bool)
    return Entry(
        Account(line, command, secret, events, call=_read_call(record.get("call"))),
        [_read_edit(edit) for edit in listed("edits", dict)],
        listed("faces", int),
        [a if isinstance(a, str) else need(a, int) for a in need(record.get("answers", []), list)],
    )


def _read_call(data: Any) -> PlayerCall | None:
    match data:
        case None:
            return None
        case [str(player), str(procedure), dict(arguments)]:
            return PlayerCall(player, procedure, arguments)
    raise Damaged("a player's call has the wrong shape")


def _read_edit(data: dict[str, Any]) -> Edit:
    key = need(data.get("owner"), str), need(data.get("field"), str)
    before, after = (unpack(data[name]) if name in data else ABSENT for name in ("from", "to"))
    kept = need(data.get("kept", 0), int)
    if not all(key) or kept < 0 or (kept and not type(before) is type(after) is tuple):
        raise Damaged("a command's edit has the wrong shape")
    for side in (side for side in (before, after) if side is not ABSENT):
        if key[1] == KIND:
            need(side, str)
        elif key[1] == CONDITIONS:
            for applied in need(side, tuple):
                need(applied, ConditionInstance)
        elif (key[1] in BELONGINGS or key == ENTRIES) and not is_belonging(key[1], side):
            raise Damaged(f"a command's {key[1][1:]} have the wrong shape")
    return Edit(key, before, after, kept)


def rulebook_text(bundle: Bundle, earlier: Bundle | None = None) -> str:
    """Each file with the files that it names. No folder of the user's is kept.

    If only the game's own packs differ from the `earlier` rules, it has those alone.
    """
    packs = {"packs": bundle.added}
    if earlier and same_text(bundle, earlier):
        return as_text(packs, "this game's packs")
    names = _short_names(bundle)
    files: dict[str, Any] = {
        names[path]: {"text": text, "links": {}} for path, text in bundle.texts.items()
    }
    for link, path in bundle.links.items():
        if link.origin:
            files[names[link.origin]]["links"][link.reference] = names[path]
    return as_text({"main": names[bundle.path], "files": files} | packs, "this rulebook")


def _short_names(bundle: Bundle) -> dict[str, str]:
    names: dict[str, str] = {}
    folders = (os.path.join(BUNDLED, ""), os.path.join(os.path.dirname(bundle.path), ""))
    for number, path in enumerate(bundle.texts):
        inside = [path.removeprefix(folder) for folder in folders if path.startswith(folder)]
        name = (inside[0] if inside else os.path.basename(path)).replace(os.sep, "/")
        while name in names.values():
            name = f"{number}/{name}"
        names[path] = name
    return names


class SavedRulebook(Bundle):
    """A rulebook's files as a game file holds them, which load alike on every system."""

    def __init__(self, *texts: object) -> None:
        """Of several records, each later one replaces what it has of the earlier."""
        super().__init__()
        record = {key: v for text in texts for key, v in need(from_text(text), dict).items()}
        for name, content in need(record.get("packs", {}), dict).items():
            if len(need(content, str)) > limits.FILE_BYTES or _UNNAMEABLE.search(name):
                raise Damaged("one of its packs is over 2 MB or has no proper name")
            self.added[name] = content
        files, main = need(record.get("files"), dict), need(record.get("main"), str)
        for name in dict.fromkeys((main, *files)):
            file = need(files.get(name), dict)
            content, path = need(file.get("text"), str), _SAVED_FOLDER + name
            if len(content) > limits.FILE_BYTES or _UNNAMEABLE.search(name):
                raise Damaged("a file of its rulebook is over 2 MB or has no proper name")
            self.texts[path] = content
            for reference, target in need(file.get("links"), dict).items():
                self.links[Link(path, reference)] = _SAVED_FOLDER + need(target, str)

    def open(self, link: Link) -> SourceFile:
        path = self.links.get(Link(link.origin, link.reference)) if link.origin else self.path
        if path is None or path not in self.texts:
            raise Mistake("missing-file", f"the saved rulebook lacks `{link.reference}`")
        return SourceFile(path, self.texts[path])


def same_text(one: Bundle, other: Bundle) -> bool:
    """Whether two rulebooks read the same, wherever they are kept, apart from a game's packs."""
    return list(one.texts.values()) == list(other.texts.values())
