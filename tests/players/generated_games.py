"""Makes up a game of any rulebook for a GM and two players, with secrets planted in it.

A test sends each of `moves` to the game by whatever way it is testing, and gives all that a player
gets to `leaks`. The generator only reads the session, so that may belong to a running server.
"""

import re
from contextlib import suppress
from random import Random
from typing import NamedTuple

from rulewright.interpreter.game.actor import Actor, Viewer
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.game.secrets.sight import Sight
from rulewright.interpreter.model.symbols import Procedure, Role
from rulewright.interpreter.model.types import INT, Tag
from rulewright.interpreter.model.values import show, to_data
from rulewright.interpreter.runtime.dice_source import RandomDice
from rulewright.interpreter.runtime.state import OWNER
from rulewright.interpreter.shell.arguments import call_of
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.players import requests
from rulewright.interpreter.shell.players.log import latest, sightings
from rulewright.interpreter.shell.players.pending import Request, waiting
from rulewright.interpreter.shell.players.permissions import acting_parameter
from rulewright.interpreter.shell.players.table import Table
from rulewright.interpreter.shell.text.outcomes import draw_view
from rulewright.interpreter.shell.words import split_line
from rulewright.interpreter.source.diagnostics import RulewrightError
from rulewright.interpreter.source.positions import Fragment
from rulewright.interpreter.tools.testing.playtest.moves import Moves
from rulewright.interpreter.tools.testing.playtest.values import NoValue, Values

KIM, LEE = PLAYERS = Viewer("Kim"), Viewer("Lee")
OFFSTAGE, NOTE, MARK, GROUP = WORDS = "Zzyzx", "quagmire", "wyrdsick", "turncoats"
_SKIPPED = (NoValue, RulewrightError)


class Move(NamedTuple):
    """A `request`, or else an answer to the question `id`, where a `choice` of None cancels it."""

    viewer: Viewer
    request: Request | None = None
    id: str = ""
    choice: str | None = None


def send(session, move):
    actor = Actor(move.viewer)
    if move.request:
        return requests.submit(session, actor, move.request)
    if move.choice is None:
        return requests.cancel(session, actor, move.id)
    return requests.answer(session, actor, move.id, move.choice)


class GeneratedGame:
    """`planted` has each secret number, with the key of the state that it was put in."""

    def __init__(self, session, seed):
        self.session = session
        self.random = Random(seed)
        self.maker = Moves(session.book, Values(session.book, self.random))
        self.planted = {}
        self.is_set_up = False

    def moves(self, count):
        """Each must have been played before the next is asked for."""
        for line in self._setting_up():
            yield Move(Viewer.GM, Request(line=line))
            yield from self._answers()
        self.is_set_up = True
        for _ in range(count):
            with suppress(*_SKIPPED):
                yield self._move()
            yield from self._answers()

    def _setting_up(self):
        session, book = self.session, self.session.book
        acting = [acting_parameter(p) for p in book.procedures.values() if not p.private]
        wanted = [each.type.present.name for each in acting if each]
        kinds = sorted(book.kinds.values(), key=lambda k: -sum(map(wanted.count, k.type.lineage)))
        cast = [("Ada", kinds[0]), ("Bor", kinds[0]), ("Grum", kinds[0]), (OFFSTAGE, kinds[0])]
        cast += [(f"Other{n}", kind) for n, kind in enumerate(kinds[1:4])]
        for name, kind in cast:
            for _ in range(20):
                if session.cast.named(name):
                    break
                with suppress(*_SKIPPED):
                    yield self._adding(kind, name) + " --offstage" * (name == OFFSTAGE)
        yield from ("/own Kim Ada", "/own Lee Bor", f"/group {GROUP} Grum {OFFSTAGE}")
        yield from (f"/note Grum {NOTE}", f"/note Ada {NOTE} --secret", f"/note {NOTE} --secret")
        yield from (f"/mark Grum {MARK}", f"/mark Ada {MARK} --secret")
        sight = Sight(book, session.state, KIM)
        for who in [who for who in session.cast.names if (who, OWNER) not in session.state]:
            for field in session.cast.kind_of(who).with_role(Role.STAT, Role.RESOURCE):
                is_free = field.type == INT and not (
                    field.maximum or sight.sees_field(who, field.name)
                )
                if is_free and not field.declared.flag("hidden") and self.random.random() < 0.6:
                    number = 7001 + 37 * len(self.planted)
                    self.planted[number] = who, field.name
                    yield f"{who}.{field.name} = {number}"

    def _adding(self, kind, name):
        first, sort, _, *rest = self.maker.make(kind, self.session).words
        return " ".join([first, sort, name, *rest])

    def _move(self):
        viewer = self.random.choice((Viewer.GM, *PLAYERS))
        if viewer.is_gm:
            words = self.maker.make(self.random.choice(self.maker.actions), self.session).words
            if words[0].lstrip("/") == "stage" or (words[0] == "give" and OFFSTAGE in words[1]):
                raise NoValue
            if NOTE in " ".join(words) or MARK in " ".join(words):
                raise NoValue  # The playtest took it from the state, and the GM would say it aloud.
            return Move(viewer, Request(line=" ".join(words), secret=self.random.random() < 0.05))
        for _ in range(4):  # Most made-up calls are refused, which tells little.
            with suppress(*_SKIPPED):
                move = self._call_by(viewer)
                trial = self.session.copy(RandomDice(0))
                if self.random.random() < 0.2 or not send(trial, move).error:
                    return move
        raise NoValue

    def _call_by(self, viewer):
        table = Table(self.session, viewer)
        procedure = self.random.choice(table.procedures() or [None])
        if not isinstance(procedure, Procedure):
            raise NoValue
        arguments = self._arguments(procedure)
        acting = acting_parameter(procedure)
        if acting and acting.type.present.tag is Tag.KIND and self.random.random() < 0.95:
            arguments[acting.name] = "Ada" if viewer == KIM else "Bor"
        return Move(viewer, Request(procedure.name, arguments))

    def _arguments(self, procedure):
        """The playtest's own, as data. It reads the whole game, so it may offer a secret."""
        span = Fragment.typed(" ".join(self.maker.make(procedure, self.session).words)).span
        context = CommandContext(self.session, self.session.reading(), Outcome(""), span)
        call = call_of(context.scope, context.cast, procedure, split_line(span).words[1:], span)
        arguments = {name: to_data(context.evaluate(value)) for name, value in call.arguments}
        if self.leaks(repr(arguments)):
            raise NoValue
        return arguments

    def _answers(self):
        for _ in range(30):
            for question in waiting(self.session, Viewer.GM)[:1]:
                viewer = Viewer(question.awaits) if question.awaits else Viewer.GM
                choice = show(self.random.choice(question.choices or [question.default]))
                gives_up = question.referred or self.random.random() < 0.1
                yield (
                    Move(Viewer.GM, id=question.id)
                    if gives_up
                    else Move(viewer, None, question.id, choice)
                )

    def leaks(self, text):
        """The secrets in a text, but for a figure that the rules have put where players see it."""
        numbers = {int(digits) for digits in re.findall(r"(?<![\w.])\d{4}(?!\w)", text)}
        found = [word for word in WORDS if word.lower() in text.lower()]
        suspects = numbers & self.planted.keys()
        return found + [
            self.planted[n] for n in suspects - (self._published() if suspects else set())
        ]

    def _published(self):
        session, numbers = self.session, set()
        sight = Sight(session.book, session.state, KIM)
        for sighting in sightings(session, Viewer.GM):
            for (who, name), before, after in sighting.account.deltas:
                if (who, OWNER) in session.state or (who[0] != "$" and sight.sees_field(who, name)):
                    numbers.update(map(int, re.findall(r"\d+", repr(after))))
                    if type(before) is type(after) is int:
                        numbers.add(abs(after - before))
        return numbers


def told(sighting):
    """All that there is in a sighting, both as data and as drawn."""
    if sighting is None:
        return ""
    account = sighting.account
    rolls = [(str(throw), throw.working) for throw in account.rolls]
    return f"{draw_view(sighting.view)}\n{account._replace(rolls=rolls)}"


def told_in_reply(reply):
    error = reply.error and (reply.error.message, reply.error.hint, reply.error.span)
    return f"{told(reply.seen)}\n{error}\n{reply.waiting}\n{reply.outcome}"


def standing(session, viewer):
    """All that a viewer can look up of the game as it stands."""
    table = Table(session, viewer)
    sheets = [table.sheet(who) for who in (*table.names(), "world")]
    reasons = []
    for sheet in sheets:
        for name in (*sheet["derived"], *sheet["resources"])[:6]:
            with suppress(RulewrightError):
                reasons.append(table.why(sheet["name"], name))
    order = table.order()
    order["order"].sort(key=lambda place: place["name"])
    return repr((sheets, reasons, order, table.views(), waiting(session, viewer)))


def news(session):
    """What each player is told of the last command."""
    return {viewer: told(seen) for viewer, seen in latest(session, PLAYERS).items()}
