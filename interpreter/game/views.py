"""An account, sorted for drawing. The terminal, the log, JSON and the API all start here.

A view holds all that its account does, so a player's is made from a veiled one.
"""

from __future__ import annotations

from collections.abc import Iterable

from rulewright.interpreter.game.changes import (
    Change,
    ClockChange,
    Hidden,
    Renames,
    changes_of,
    renamed_in,
    with_renames,
)
from rulewright.interpreter.game.events import (
    Account,
    Each,
    Headline,
    LeftOut,
    Notice,
    Prose,
    Remark,
    Said,
    Step,
)
from rulewright.interpreter.runtime.dice_source import Throw


class View:
    """`messages` has the `notices`, and then what is `Said` among the `steps`."""

    def __init__(
        self, line: str = "", command: str = "", secret: bool = False, steps: Iterable[Step] = ()
    ) -> None:
        self.line, self.command, self.secret = line, command, secret
        self.rolls: list[Throw] = []
        self.headline = ""
        self.steps = list(steps)
        self.each: list[Each] = []
        self.left_out: list[LeftOut] = []
        self.notices: list[str] = []
        self.messages: list[str] = []
        self.changes: list[Change] = []
        self.hidden = Hidden()
        self.remarks: list[str] = []


def view_of(account: Account) -> View:
    view = View(account.line, account.command, account.secret)
    renames = None
    for event in account.events:
        match event:
            case Prose(text):
                view.headline = text
                return view
            case Headline(message):
                view.headline = str(message)
            case Notice(message):
                view.notices.append(str(message))
            case Each():
                view.each.append(event)
            case LeftOut():
                view.left_out.append(event)
            case Remark(text):
                view.remarks.append(text)
            case ClockChange():
                view.changes.append(Change("clock", *event))
            case Hidden():
                view.hidden = event
            case Renames():
                renames = event
            case _:
                view.steps.append(event)
    view.messages = view.notices + [str(s.message) for s in view.steps if isinstance(s, Said)]
    if account.command == "rename":  # which moves every field and reference, and that is no news
        view.changes += (Change(old, "name", old, new) for old, new in renamed_in(account.deltas))
    else:
        view.changes += changes_of(account.deltas, view.hidden)
    if renames:
        view.changes = with_renames(view.changes, renames)
    view.rolls += account.rolls
    return view
