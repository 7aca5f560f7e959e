"""`log`: the commands in effect as Markdown, for the players or, with the secrets, for the GM."""

from __future__ import annotations

import os

from rulewright.interpreter.game.actor import Viewer
from rulewright.interpreter.game.cast import OwnNames
from rulewright.interpreter.game.secrets.reveals import owners, player_called
from rulewright.interpreter.game.views import view_of
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.file_access import require_files
from rulewright.interpreter.shell.output_files import Output
from rulewright.interpreter.shell.players.log import sightings
from rulewright.interpreter.shell.text.log import LOG_TITLES, is_log, log_item, log_page
from rulewright.interpreter.shell.words import Flag, Line, Word
from rulewright.interpreter.source.names import counted, suggest
from rulewright.interpreter.source.phrases import ORIGINAL, Phrase, active_language, tr

_LOG = Output(Phrase("a log"), is_log)
_READERS = {"gm": True, "players": False}


def log(command: CommandContext, line: Line) -> None:
    words = line.arguments("gm", "force")
    readers = [_READERS[word.text.lower()] for word in words if word.text.lower() in _READERS]
    files = [word for word in words if word.text.lower() not in _READERS]
    if files[1:]:
        hint = tr("put a name that has spaces in quotes")
        raise UsageError(tr("`log` takes one file at most"), hint, files[1].span)
    outcome, session = command.outcome, command.session
    viewer = Viewer.GM if line.flag("gm") or any(readers) else Viewer.PLAYERS
    if flag := line.flag("player"):
        viewer = _player(command, flag)
    path = _path_to_write(command, files[0]) if files else None
    seen = [sighting.account for sighting in sightings(session, viewer)]

    def page() -> str:
        return log_page(command.book.title, viewer, [log_item(view_of(each)) for each in seen])

    everyone = {delta.key[0] for account in seen for delta in account.deltas}
    with session.language._replace(names=OwnNames(session.state, everyone)).active():
        text, is_translated = page(), active_language() is not ORIGINAL
    if seen and not (viewer.is_gm or owners(session.state)):
        outcome.notes.append(tr("no figures are shown until `own PLAYER WHO` says who plays whom"))
    if path is None:
        outcome.result, outcome.report = page() if is_translated else text, text
    else:
        _LOG.write(path, text.encode(), line.flag("force") is not None)
        outcome.result = path
        outcome.set_headline(
            tr(
                "wrote {log_titles} to {text} ({count})",
                log_titles=LOG_TITLES[viewer.is_gm],
                text=path,
                count=counted(len(seen), "command"),
            )
        )


def _player(command: CommandContext, flag: Flag) -> Viewer:
    known = owners(command.run.state)
    name = flag.words and player_called(command.run.state, flag.text)
    if not name or name not in known:
        hint = suggest(flag.text, known, tr("a bare `own` lists the players"))
        raise UsageError(tr("there is no player `{text}`", text=flag.text), hint, flag.span)
    return Viewer(name)


def _path_to_write(command: CommandContext, word: Word) -> str:
    require_files(command, "log", word.span)
    if not word.text or "\0" in word.text:
        raise UsageError(
            tr("this cannot be a file's name"), tr("write `log session.md`"), word.span
        )
    return os.path.expanduser(word.text)
