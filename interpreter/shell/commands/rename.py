"""`rename`."""

from __future__ import annotations

from rulewright.interpreter.compiler import characters
from rulewright.interpreter.game import groups
from rulewright.interpreter.game import rename as renaming
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.shell.commands.play import needs
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.words import Line
from rulewright.interpreter.source.names import identifier
from rulewright.interpreter.source.phrases import tr


def rename(command: CommandContext, line: Line) -> None:
    first, second, *extra = needs(line, 2, tr("WHO NAME")).words
    if extra:
        hint = tr("quote a name that has spaces")
        raise UsageError(tr("`rename` takes a character and one new name"), hint, extra[0].span)
    run, old, new = command.run, command.cast.require(*first), characters.proper_name(second.text)
    is_own = identifier(new) == identifier(old) and new != old
    if not is_own and (characters.is_taken(run, new) or groups.called(run.state, new)):
        raise UsageError(tr("the name {new} is taken", new=new), tr("choose another"), second.span)
    if new in run.departed:
        command.forget(lambda who: who == new)
        run.departed.discard(new)
    command.hide_if_offstage([old])
    renaming.rename(run, old, new)
    command.outcome.result = new
