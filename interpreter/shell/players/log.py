"""The commands in effect, as each viewer may see them.

Who was offstage or lurking is judged as of each command. Owners and reveals are those of the
present, so a reveal also opens the past, and concealing closes it again.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from rulewright.interpreter.game.actor import Viewer
from rulewright.interpreter.game.events import Account, Headline
from rulewright.interpreter.game.history import Entry
from rulewright.interpreter.game.secrets.reveals import GM, IN_FULL
from rulewright.interpreter.game.secrets.sight import Sight
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.game.views import View, view_of
from rulewright.interpreter.runtime.compiled_rulebook import CompiledRulebook
from rulewright.interpreter.runtime.state import ABSENT, ENTRIES, KIND, OWNER, SHOWN, Key, State
from rulewright.interpreter.shell.players.retelling import veiled_account

_KEEP_THE_RULES = ("call", "statement", "expression", "roll", "add")


class Sighting(NamedTuple):
    """A command as one viewer may see it. `number` is its place in the history, or 0 for none."""

    number: int
    account: Account

    @property
    def view(self) -> View:
        """In the language that is active."""
        return view_of(self.account)


class _Past(NamedTuple):
    """One command, with the game as it was before. It holds only until the walk goes on."""

    number: int
    entry: Entry
    account: Account
    rules: CompiledRulebook
    state: State
    settings: dict[Key, Any]
    shown: str  # what the GM has said of this command


def sightings(
    session: Session, viewer: Viewer, first: int = 1, last: int | None = None
) -> list[Sighting]:
    """What a viewer may see of the commands from `first` to `last`, oldest first."""
    found = (_seen(past, viewer)[0] for past in _walk(session, first, last))
    return [each for each in found if each][::-1]


def latest(session: Session, viewers: Iterable[Viewer]) -> dict[Viewer, Sighting | None]:
    """The last command for each viewer. Players share one working unless it is personal."""
    seen: dict[Viewer, Sighting | None] = dict.fromkeys(viewers)
    for past in _walk(session, session.history.position, None):
        shared, is_personal = None, True
        for viewer in seen:
            if is_personal and not viewer.is_gm:
                shared, is_personal = _seen(past, viewer)
            seen[viewer] = Sighting(past.number, past.account) if viewer.is_gm else shared
    return seen


def _walk(session: Session, first: int, last: int | None) -> Iterator[_Past]:
    history, state, rules = session.history, State(session.state), session.rules
    settings = {key: value for key, value in state.items() if key[1] in (OWNER, SHOWN)}
    shown, first = state.get(ENTRIES, {}), max(first, 1)
    for number, entry in history.back_to(first):
        account = entry.take_back(state)
        came, went = _comings_and_goings(account)
        renamed = dict(zip(came, went, strict=False)) if account.command == "rename" else {}
        for who in went:
            twin = next((new for new, old in renamed.items() if old == who), None)
            for name in (OWNER, SHOWN):
                value = settings.get((twin, name)) if twin else state.get((who, name))
                settings.update({(who, name): value} if value else {})
        if last is None or number <= last:
            yield _Past(number, entry, account, rules, state, settings, shown.get(str(number), ""))
        # An earlier bearer of a name is someone else.
        for key in ((who, name) for who in came for name in (OWNER, SHOWN)):
            settings.pop(key, None)
        if account.command not in _KEEP_THE_RULES and number > first:
            rules = history.rules_at(number - 1)


def _comings_and_goings(account: Account) -> tuple[list[str], list[str]]:
    kinds = [d for d in account.deltas if d.key[1] == KIND and "$" not in f"{d.before}{d.after}"]
    came = [d.key[0] for d in kinds if d.before is ABSENT]
    return came, [d.key[0] for d in kinds if d.after is ABSENT]


def _seen(past: _Past, viewer: Viewer) -> tuple[Sighting | None, bool]:
    """With whether another player might see it otherwise."""
    account = past.account
    if viewer.is_gm or past.shown == IN_FULL:
        is_secret = account.secret and viewer.is_gm
        return Sighting(past.number, account._replace(secret=is_secret)), False
    if past.shown == GM or (account.secret and not past.shown):
        return None, False
    sight = Sight(past.rules.book, past.state, viewer, account.deltas, past.settings)
    if account.command == "reveal":
        seen = _revealed(sight, account)
    else:
        seen = veiled_account(past.rules, sight, account, past.entry, bool(past.shown))
    return seen and Sighting(past.number, seen), sight.is_personal


def _revealed(sight: Sight, account: Account) -> Account | None:
    """What a `reveal` announced, for as long as all of it stays revealed."""
    news = [
        (who, name, how)
        for (who, field), before, after in account.deltas
        if field == SHOWN and after is not ABSENT
        for name, how in after.items()
        if before is ABSENT or before.get(name) != how
    ]
    if news and all(sight.shown(w, n) == how and not sight.is_unseen(w) for w, n, how in news):
        return Account("", "reveal", events=[e for e in account.events if isinstance(e, Headline)])
    return None
