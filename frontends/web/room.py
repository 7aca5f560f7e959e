"""The game being served, and the pages that look at it. All of this runs in the game's thread."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from rulewright.frontends.web import languages, library
from rulewright.frontends.web.clients import CROWDED, REVOKED, Client
from rulewright.frontends.web.pages import cast, forms, log
from rulewright.frontends.web.pages.sheet import Sheet
from rulewright.frontends.web.seats import Seats
from rulewright.interpreter.game.secrets.reveals import owners
from rulewright.interpreter.game.session import Command, Session
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.symbols import WORLD
from rulewright.interpreter.runtime.state import ENTRIES, OWNER, SHOWN
from rulewright.interpreter.shell.players.log import latest
from rulewright.interpreter.shell.players.table import Table
from rulewright.interpreter.shell.reports.sheet_data import Data
from rulewright.interpreter.source.phrases import Language, tr, translated
from rulewright.interpreter.tools.translation.page_words import page_words

_T = TypeVar("_T")
_MOST_PAGES_OF_A_SEAT = 8


class Room:
    """`address` is where players reach it, and `is_shared` whether other machines can."""

    def __init__(self, address: str, is_shared: bool) -> None:
        self.address, self.is_shared = address, is_shared
        self.session: Session | None = None
        self.notes: list[str] = []
        self.seats = Seats()
        self.clients: list[Client] = []
        self._sheets: dict[str, Data] = {}  # as worked out since the last command

    @property
    def game(self) -> Session:
        if self.session is None:
            raise UsageError(tr("no game is open"), tr("reload the page"))
        return self.session

    def open(self, session: Session | None, notes: list[str], keeps_gm: bool = True) -> None:
        self.seats.move_to(session.file if session else None, keeps_gm)
        if self.session and not (session and session.file == self.session.file):
            library.discard_if_unplayed(self.session)
        self.session, self.notes, self._sheets = session, notes, {}
        self.drop_revoked()
        for client in self.clients:
            client.focus, client.log_from = "", None

    def join(self, client: Client) -> None:
        same = [other for other in self.clients if other.viewer == client.viewer]
        for other in same[: max(len(same) + 1 - _MOST_PAGES_OF_A_SEAT, 0)]:
            other.close(CROWDED)
        self.clients = [*self.clients, client]
        if self.session:  # another program may have played in its file
            self.play(lambda: self.game.perform(Command("", lambda run, outcome: None)))
        self.drop_revoked()

    def leave(self, client: Client) -> None:
        self.clients = [other for other in self.clients if other is not client]
        for other in self.clients:
            other.is_stale |= other.viewer.is_gm

    def drop_revoked(self) -> None:
        for client in self.clients:
            client.is_stale = True
            if self.seats.viewer_of(client.secret) != client.viewer:
                client.close(REVOKED)
                self.leave(client)

    def language(self, client: Client) -> Language:
        return languages.page_language(client.lang, self.session)

    def play(self, act: Callable[[], _T]) -> _T:
        """Whatever `act` has stored goes to each log at once; the rest follows in `refresh`."""
        session = self.game
        position, last, settings = session.history.position, session.last, self._settings()
        try:
            return act()
        finally:
            self._sheets = {}
            moved, fresh = session.history.position - position, session.last
            is_next = moved == 1 and fresh is not None and fresh is not last and fresh.ok
            if is_next:
                self._announce()
            # A reveal also opens the past, and an undo takes some of it back.
            is_retold = (moved and not is_next) or settings != self._settings()
            for client in self.clients:
                client.is_stale = True
                client.log_from = None if is_retold else client.log_from

    def _settings(self) -> dict[Any, Any]:
        state = self.game.state
        return {k: value for k, value in state.items() if k[1] in (OWNER, SHOWN) or k == ENTRIES}

    def _announce(self) -> None:
        following = [client for client in self.clients if client.log_from is not None]
        seen = latest(self.game, {client.viewer for client in following})
        for client in following:
            if sighting := seen[client.viewer]:
                with self.language(client).active():
                    client.add_to_log(log.entry(self.game, client.viewer, sighting))

    def refresh(self, client: Client) -> None:
        if not client.is_stale or client not in self.clients:
            return
        try:
            self._redraw(client)
        finally:
            client.is_stale = False  # only now, or a reply could overtake the update

    def _redraw(self, client: Client) -> None:
        parts = self._greeting(client) if client.log_from is None else {}
        with self.language(client).active():
            if self.session:
                parts |= self._table(client)
            else:
                parts |= {"game": None, "start": _start_page() if client.viewer.is_gm else None}
        client.update(parts)

    def _greeting(self, client: Client) -> Data:
        client.lang = languages.chosen(client.wishes, self.session)
        with self.language(client).active():
            words = {each: tr(each) for each in page_words()}
        seat = {"is_gm": client.viewer.is_gm, "player": client.viewer.player, "lang": client.lang}
        return {"seat": seat | {"languages": languages.offered(self.session)}, "words": words}

    def _table(self, client: Client) -> Data:
        session, viewer = self.game, client.viewer
        table = Table(session, viewer, self._sheets)
        sheets = {who: table.sheet(who) for who in table.names()}
        own = [
            who for who, sheet in sheets.items() if viewer.is_gm or sheet["owner"] == viewer.player
        ]
        who = client.focus if client.focus in (WORLD, *sheets) else next(iter(own), WORLD)
        parts = {
            "game": {"title": translated(session.book.title), "name": session.book.name},
            "cast": cast.cast(table, sheets),
            "clock": cast.clock(table),
            "grids": cast.grids(table),
            "questions": log.questions(session, viewer),
            "sheet": Sheet(table, sheets.get(who) or table.sheet(who)).page(),
            "actions": forms.actions(table, who),
        }
        if client.log_from is None:
            client.log_from = session.history.position + 1
            parts["log"] = self.earlier_log(client)
        return parts | ({"gm": self._for_gm()} if viewer.is_gm else {})

    def earlier_log(self, client: Client) -> Data:
        seen, client.log_from = log.earlier(self.game, client.viewer, client.log_from or 1)
        entries = [log.entry(self.game, client.viewer, each) for each in seen]
        return {"entries": entries, "has_more": client.log_from > 1}

    def _for_gm(self) -> Data:
        history, owned = self.game.history, owners(self.game.state)
        here, seated = {client.viewer.player for client in self.clients}, self.seats.players
        players = [
            {
                "name": name,
                "characters": owned.get(name, []),
                "has_link": name in seated,
                "is_here": name in here,
            }
            for name in dict.fromkeys([*seated, *owned])
        ]
        return {
            "can_undo": history.position > 0,
            "can_redo": history.position < history.length,
            "can_forecast": self.game.book.fight_plan is not None,
            "file": self.game.file,
            "notes": list(map(translated, self.notes)),
            "is_shared": self.is_shared,
            "players": players,
        }


def _start_page() -> Data:
    return {"rulebooks": library.rulebooks(), "saved": library.saved_games()}
