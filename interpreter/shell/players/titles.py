"""What players may read of a typed line, which can hold figures, dice and unseen names."""

from __future__ import annotations

import re

from rulewright.interpreter.game.cast import Cast
from rulewright.interpreter.game.events import Account
from rulewright.interpreter.game.secrets.reveals import GM
from rulewright.interpreter.game.secrets.sight import Sight
from rulewright.interpreter.game.secrets.watched_run import WatchedRun
from rulewright.interpreter.model.symbols import KIND, Procedure
from rulewright.interpreter.shell.dispatch import STATEMENTS
from rulewright.interpreter.shell.words import quote
from rulewright.interpreter.source.names import identifier, loose

_WORD = re.compile(r'(?:"[^"]*"|[^\s"])+')
_FLAGS = re.compile(r"\s(?:--|—|－－).*", re.DOTALL)
_NAME = re.compile(r"\w+")
_CODE = re.compile(r"[\d.(\[{]")
# The commands whose line has no more in it than the changes that it makes
_PLAIN = ("add", "note", "unnote", "mark", "unmark", "gain", "pay", "hand", "rename", "stage")


def names_unseen(sight: Sight, text: str) -> bool:
    """Whether a word of the text could stand only for someone offstage, or one who lurks."""
    meant = map(Cast(sight.book, sight.state).meant, _NAME.findall(text))
    return any(names and all(map(sight.is_unseen, names)) for names in meant)


def _names_in(sight: Sight, word: str, newcomers: list[str]) -> list[str]:
    typed = [part.strip('"') for part in word.rpartition("=")[2].split(",")]
    keys = {loose(identifier(part)) for part in typed}
    meant = map(Cast(sight.book, sight.state).meant, typed)
    found = [names[0] for names in meant if len(names) == 1]
    found += (who for who in newcomers if loose(identifier(who)) in keys)
    return [quote(who) for who in dict.fromkeys(found) if not sight.is_unseen(who)]


def _has_gms_parameter(procedure: Procedure) -> bool:
    return any(each.declared.visible == GM for each in procedure.parameters.values())


def _are_subjects_known(sight: Sight, run: WatchedRun) -> bool:
    return all(who is None or sight.knows(who) for who in run.subjects)


def of_call(sight: Sight, run: WatchedRun, line: str) -> str:
    """A stranger's numbers are left out, and with a parameter for the GM all but the names."""
    assert run.procedure
    is_closed, is_known = _has_gms_parameter(run.procedure), _are_subjects_known(sight, run)
    first, *words = _WORD.findall(_FLAGS.sub("", line)) or [""]
    kept = [run.procedure.name.rpartition(".")[2] if _CODE.search(first) else first]
    for word in words if "(" not in first else _NAME.findall(line)[1:]:
        if names := _names_in(sight, word, []):
            kept.append(",".join(names))
        elif not (is_closed or "(" in first or names_unseen(sight, word)):
            is_figure = _CODE.search(word) and (not is_known or re.search(r"[.(]", word))
            kept += [] if is_figure else [word]
    return " ".join(kept)


def of_command(sight: Sight, run: WatchedRun | None, account: Account, is_whole: bool) -> str:
    """`is_whole` if nothing that the command read or did is secret. It may be empty."""
    line, command = account.line, account.command
    if run and run.procedure:
        if not any(map(run.shows_call_of, run.subjects)):
            return ""
        is_closed, is_known = _has_gms_parameter(run.procedure), _are_subjects_known(sight, run)
        is_whole = is_whole and is_known and not is_closed and "--answers" not in line
        if account.call or not is_whole or names_unseen(sight, line):
            return of_call(sight, run, line)
    is_simple = command == "statement" and not re.search(r"\w\.\w.*\w\.\w|\bif\b|\bhas\b", line)
    if is_whole and (run or is_simple or command in _PLAIN) and not names_unseen(sight, line):
        return line
    first, *words = _WORD.findall(_FLAGS.sub("", line)) or [""]
    if command not in _PLAIN and first not in STATEMENTS:
        return "" if command in ("", "call", "statement", "expression") else command
    newcomers = [key[0] for key, *_ in account.deltas if key[1] == KIND]
    kept = ([w] if w in sight.book.units else _names_in(sight, w, newcomers) for w in words)
    return " ".join([first, *dict.fromkeys(name for names in kept for name in names)])
