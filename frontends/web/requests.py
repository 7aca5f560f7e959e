"""What any seat may ask for. Each request runs in the game's thread, in its reader's language."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from rulewright.frontends.web import gm_lines
from rulewright.frontends.web.clients import Client
from rulewright.frontends.web.languages import typed_language
from rulewright.frontends.web.pages import forms, log
from rulewright.frontends.web.pages.labels import refusal, unreadable
from rulewright.frontends.web.pages.reports import report_of
from rulewright.frontends.web.room import Room
from rulewright.frontends.web.workers import Job
from rulewright.interpreter.game.actor import Viewer
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.runtime.state import CAST, State
from rulewright.interpreter.shell.players import requests
from rulewright.interpreter.shell.players.pending import Request
from rulewright.interpreter.shell.players.table import Table
from rulewright.interpreter.shell.reports.sheet_data import Data
from rulewright.interpreter.shell.text.explanations import outline

_T = TypeVar("_T")


class Asked(NamedTuple):
    room: Room
    client: Client
    message: Data

    def part(self, name: str, sort: type[_T], otherwise: _T | None = None) -> _T:
        found = self.message.get(name, otherwise)
        if not isinstance(found, sort):
            raise unreadable()
        return found

    @property
    def table(self) -> Table:
        return Table(self.room.game, self.client.viewer)

    def play(self, act: Callable[..., requests.Reply], *arguments: Any) -> Data:
        session, client = self.room.game, self.client
        session.actor = client.actor._replace(viewer=Viewer.GM)
        reply = self.room.play(lambda: act(session, client.actor, *arguments))
        if reply.error:
            is_typed = reply.error.kind != "refused"
            language = (
                typed_language(client.lang, session) if is_typed else self.room.language(client)
            )
            with language.active():
                return refusal(reply.error)
        found: Data = {"is_waiting": reply.waiting is not None}
        if reply.outcome and reply.outcome.report is not None:
            with typed_language(client.lang, session).active():
                return found | report_of(reply.outcome)
        if reply.seen and not reply.seen.number:
            found["said"] = log.entry(session, client.viewer, reply.seen)
        return found | ({"result": _names(reply.outcome.result)} if reply.outcome else {})

    def submit(self, line: str) -> Data:
        return self.play(requests.submit, self.request._replace(line=line))

    @property
    def request(self) -> Request:
        key, dice = self.part("key", str, ""), self.part("dice", str, "")
        return Request(
            key=key,
            dice=",".join(dice.replace(",", " ").split()),
            secret=self.part("secret", bool, False),
        )


def _names(result: Any) -> list[str]:
    """Those whom a command has added, for the page to turn to."""
    listed = result if isinstance(result, tuple) else [result]
    return [each for each in listed if isinstance(each, str)]


def sync(asked: Asked) -> Data:
    """Does nothing, but like any reply this one follows all that the page has yet to hear."""
    return {}


def look(asked: Asked) -> Data:
    asked.client.focus, asked.client.is_stale = asked.part("who", str), True
    return {}


def earlier(asked: Asked) -> Data:
    return asked.room.earlier_log(asked.client)


def form(asked: Asked) -> Data:
    table = asked.table
    return {"form": forms.form(table, forms.procedure_called(table, asked.part("procedure", str)))}


def call(asked: Asked) -> Data:
    name, arguments = asked.part("procedure", str), asked.part("arguments", dict, {})
    if asked.client.viewer.is_gm:
        return asked.submit(gm_lines.call(forms.procedure_called(asked.table, name), arguments))
    return asked.play(requests.submit, asked.request._replace(procedure=name, arguments=arguments))


def answer(asked: Asked) -> Data:
    question, key = asked.part("question", str), asked.part("key", str, "")
    return asked.play(requests.answer, question, asked.message.get("choice"), key)


def odds(asked: Asked) -> Job:
    name, arguments = asked.part("procedure", str), asked.part("arguments", dict, {})
    table, is_gm = asked.table, asked.client.viewer.is_gm
    if is_gm:
        line = gm_lines.call(forms.procedure_called(table, name), arguments)
        copy, line = table.session.copy(), gm_lines.command(table.session, "odds", line)
    else:
        copy, line = table.odds_of(name, arguments)
    is_glance = not (is_gm and asked.part("in_full", bool, False))
    return Job.of(copy, line, asked.client.actor, is_glance)


def warm_up(asked: Asked) -> Job:
    """Has a worker load the rules, so that the first odds come as quickly as the rest."""
    blank = Session(asked.room.game.rules, State({CAST: ()}))
    return Job.of(blank, "/odds 1", asked.client.actor, True)


def why_figure(asked: Asked) -> Data:
    return {"why": outline(asked.table.why(asked.part("who", str), asked.part("field", str)))}


FOR_ALL: dict[str, Callable[[Asked], Data | Job]] = {
    each.__name__: each
    for each in (sync, look, earlier, form, call, answer, odds, warm_up, why_figure)
}
