"""Gets back the working of the last command in effect, by playing it again on a copy of the game.

The history keeps each command's faces and answers, which is far less than its trace.
"""

from __future__ import annotations

from rulewright.interpreter.game.actor import GUEST
from rulewright.interpreter.game.events import Account, Prose
from rulewright.interpreter.game.history import Entry
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.game.storage.validation import flaw_in
from rulewright.interpreter.game.views import view_of
from rulewright.interpreter.runtime.dice_source import ScriptedDice
from rulewright.interpreter.runtime.state import ABSENT, RESULT, State
from rulewright.interpreter.shell.context import CommandContext, Handler
from rulewright.interpreter.shell.lines import carry_out
from rulewright.interpreter.shell.text.outcomes import draw_logged
from rulewright.interpreter.shell.words import Line


def replay_last(session: Session, handler: Handler) -> Outcome:
    """A command that cannot be replayed, such as `import`, gives an outcome with no trace."""
    position = session.history.position
    (entry,) = session.history.entries(position, position)
    # The line is the file's, and so perhaps a stranger's.
    copy = Session(session.rules, State(session.state), actor=GUEST)
    account = entry.take_back(copy.state)
    if not flaw_in(session.book, copy.state):
        outcome = _replay(copy, entry, handler)
        # A player's call leaves `result` alone, and an earlier release may have typed it otherwise.
        kept, again = (each.state.get(RESULT, ABSENT) for each in (session, copy))
        if account.call or (kept is not ABSENT and again is not ABSENT and kept[1] == again[1]):
            copy.state.put(RESULT, kept)
        if outcome.ok and copy.state == session.state:
            return outcome
    outcome = Outcome(account.line, session.actor)
    outcome.view = view_of(Account(account.line, events=[Prose(draw_logged(view_of(account)))]))
    return outcome


def _replay(copy: Session, entry: Entry, handler: Handler) -> Outcome:
    dice, answer = ScriptedDice(entry.faces), entry.answering()

    def as_before(command: CommandContext, line: Line) -> None:
        command.run.dice, command.run.answer = dice, answer
        handler(command, line)

    copy.ask_dice = dice
    return carry_out(copy, entry.account.line, as_before)
