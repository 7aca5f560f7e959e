"""A game's history in a file, where each command is stored before it is shown.

The file holds the present state as well as the commands, so nothing is replayed to open it, and
no cost grows with the length of the game.
"""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator
from contextlib import closing
from sqlite3 import Connection

from rulewright.interpreter.check.loading import load_rulebook, with_added
from rulewright.interpreter.compiler.rulebook import compile_rulebook
from rulewright.interpreter.game.actor import GUEST, Actor
from rulewright.interpreter.game.history import Entry, History, overtaken
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.game.storage import saved_records
from rulewright.interpreter.game.storage.database import FORMAT_VERSION, Database
from rulewright.interpreter.game.storage.saved_values import (
    Damaged,
    Packer,
    as_text,
    from_text,
    need,
    too_big,
    unpack,
)
from rulewright.interpreter.game.storage.validation import flaw_in
from rulewright.interpreter.model.errors import Fault
from rulewright.interpreter.runtime.compiled_rulebook import CompiledRulebook
from rulewright.interpreter.runtime.state import Key, State
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.diagnostics import RulebookError
from rulewright.interpreter.source.phrases import tr

STATE_BYTES = 32 * 1024 * 1024


class GameFile(History):
    """`on_disk` is the rulebook that the user named, which serves if it reads as the saved one.

    Each write leaves a new `stamp`, by which a second writer knows that it is behind.
    """

    def __init__(self, name: str, reference: str = "") -> None:
        limits.allow_deep_recursion()
        self.database = Database(name)
        self.path = self.database.path
        self.position = self.length = self.saves = 0
        self._reference = reference
        self.on_disk: CompiledRulebook | None = None
        self._rules = {}
        self._stamp = ""
        self._inherited = 0  # how many of the commands were in the file when it was read
        # How many bytes the state takes in the file, so that none is written that will not open
        self._weights: dict[Key, int] = {}
        self._total_weight = 0

    def create(self, rules: CompiledRulebook, state: State) -> None:
        """Starts the file, unless another program just has. Either way, `read` comes next."""
        text, values = saved_records.rulebook_text(rules.book.bundle), self._packed(state, state)
        with self.database.creating() as db:
            if db:
                db.execute("INSERT INTO game VALUES (0, 0, ?)", (_new_stamp(),))
                db.execute("INSERT INTO rulebooks VALUES (0, ?)", (text,))
                _store(db, values)

    def read(self) -> State:
        with self.database.reading() as db:
            game = db.execute("SELECT position, saves, stamp FROM game").fetchone() or [None] * 3
            position, saves, stamp = need(game[0], int), need(game[1], int), need(game[2], str)
            length = db.execute("SELECT max(number) FROM commands").fetchone()[0] or 0
            if not 0 <= position <= length <= saves < 2**62:
                raise Damaged("its commands are miscounted")
            state, weights = _read_state(db)
            since, text = _rulebook_at(db, position)
        rules = self._loaded(text)
        self._require_sound(rules, state)
        self.position, self.length, self.saves, self._stamp = position, length, saves, stamp
        self._rules, self._weights, self._inherited = {since: rules}, weights, length
        self._total_weight = sum(weights.values())
        return state

    def catch_up(self) -> State | None:
        try:
            with self.database.reading() as db:
                if self._is_current(db):
                    return None
            return self.read()
        except Fault:
            # The game can still be looked at and exported; a write will say what is wrong.
            return None

    def entries(self, first: int, last: int) -> Iterator[Entry]:
        step = 1 if first <= last else -1
        query = "SELECT record FROM commands WHERE number BETWEEN ? AND ? ORDER BY number"
        with self.database.reading() as db:
            self._require_current(db)
            # A cursor left open in an error's traceback would keep the file locked.
            with closing(db.execute(query + " DESC" * (step < 0), sorted((first, last)))) as rows:
                for _ in range(first, last + step, step):
                    yield saved_records.read_command((rows.fetchone() or [None])[0])

    def rules_at(self, position: int) -> CompiledRulebook:
        with self.database.reading() as db:
            query = "SELECT max(since) FROM rulebooks WHERE since <= ?"
            if known := self._rules.get(db.execute(query, (position,)).fetchone()[0]):
                return known
            since, text = _rulebook_at(db, position)
        return self._rules.setdefault(since, self._loaded(text))

    def add(
        self,
        entry: Entry,
        state: State,
        new_rules: CompiledRulebook | None,
        aside: Collection[Key] = (),
    ) -> None:
        number, record = self.position + 1, saved_records.command_text(entry)
        text = new_rules and saved_records.rulebook_text(
            new_rules.book.bundle, self.rules_at(self.position).book.bundle
        )
        self._write(
            number,
            self._packed(state, [*aside, *(edit.key for edit in entry.edits)]),
            # This is all that an older file needs, since its records can still be read.
            (f"PRAGMA user_version = {FORMAT_VERSION}", ()),
            ("DELETE FROM commands WHERE number >= ?", (number,)),
            ("DELETE FROM rulebooks WHERE since >= ?", (number,)),
            ("INSERT INTO commands VALUES (?, ?)", (number, record)),
            *([("INSERT INTO rulebooks VALUES (?, ?)", (number, text))] if text else []),
        )
        self._inherited = min(self._inherited, self.position)
        self._advance(new_rules)

    def move(self, position: int, state: State, changed: Collection[Key]) -> None:
        self._write(position, self._packed(state, changed))
        self.position = position

    def require_sound_move(self, target: int, rules: CompiledRulebook, state: State) -> None:
        if min(target, self.position) < self._inherited:
            self._require_sound(rules, state)

    def _write(
        self, position: int, values: dict[Key, str | None], *steps: tuple[str, tuple[object, ...]]
    ) -> None:
        weights = {key: _weight(key, text) for key, text in values.items()}
        total = self._total_weight + sum(n - self._weights.get(k, 0) for k, n in weights.items())
        if total > STATE_BYTES:
            raise too_big(tr("the game's state"), STATE_BYTES)
        stamp = _new_stamp()
        with self.database.writing() as db:
            self._require_current(db)
            for statement, given in steps:
                db.execute(statement, given)
            _store(db, values)
            db.execute(
                "UPDATE game SET position = ?, saves = saves + 1, stamp = ?", (position, stamp)
            )
        self._weights |= weights
        self._stamp, self._total_weight = stamp, total
        self.saves += 1

    def _packed(self, state: State, keys: Collection[Key]) -> dict[Key, str | None]:
        packer = Packer()
        return {
            key: as_text(packer.pack(state[key]), tr("`{key}`", key=key[1]))
            if key in state
            else None
            for key in keys
        }

    def _is_current(self, db: Connection) -> bool:
        return bool(db.execute("SELECT stamp FROM game").fetchone() == (self._stamp,))

    def _require_current(self, db: Connection) -> None:
        if not self._is_current(db):
            raise overtaken(self.path)

    def _require_sound(self, rules: CompiledRulebook, state: State) -> None:
        if flaw := flaw_in(rules.book, state):
            raise self.database.damaged(flaw)

    def _loaded(self, texts: list[object]) -> CompiledRulebook:
        try:
            saved = saved_records.SavedRulebook(*texts)
            if self.on_disk and saved_records.same_text(saved, self.on_disk.book.bundle):
                book = with_added(self.on_disk.book, saved.added)
                return self.on_disk if book is self.on_disk.book else compile_rulebook(book)
            return compile_rulebook(load_rulebook(self._reference or saved.path, saved))
        except Damaged as damage:
            raise self.database.damaged(str(damage)) from None
        except RulebookError as error:
            why = tr("its rulebook does not load: {diagnostics}", diagnostics=error.diagnostics[0])
            raise self.database.damaged(why) from None


def _new_stamp() -> str:
    return os.urandom(8).hex()


def _weight(key: Key, text: str | None) -> int:
    # The constant stands for what a field takes in memory, which bounds their number.
    return 0 if text is None else 16 + len(key[0]) + len(key[1]) + len(text)


def _store(db: Connection, values: dict[Key, str | None]) -> None:
    gone = [key for key, text in values.items() if text is None]
    db.executemany("DELETE FROM state WHERE owner = ? AND field = ?", gone)
    kept = [(*key, text) for key, text in values.items() if text is not None]
    db.executemany("INSERT OR REPLACE INTO state VALUES (?, ?, ?)", kept)


def _read_state(db: Connection) -> tuple[State, dict[Key, int]]:
    state, weights, total = State(), {}, 0
    for owner, field, text in db.execute("SELECT owner, field, value FROM state"):
        key = need(owner, str), need(field, str)
        weights[key] = _weight(key, need(text, str))
        if (total := total + weights[key]) > STATE_BYTES:
            raise Damaged("its state is over the limit of 32 MB")
        state[key] = unpack(from_text(text))
    return state, weights


def _rulebook_at(db: Connection, position: int) -> tuple[int, list[object]]:
    """The record in effect, after the last that has files if this has only packs."""
    query = "SELECT since, record FROM rulebooks WHERE since <= ? AND record NOT LIKE ?"
    (start, whole), (since, last) = (
        db.execute(query + " ORDER BY since DESC LIMIT 1", (position, unlike)).fetchone()
        or (0, None)
        for unlike in ('{"packs"%', "")
    )
    return since, [whole] if start == since else [whole, last]


def read_saved_game(path: str, actor: Actor = GUEST) -> Session:
    """A copy of a saved game with no history, which never writes. Raises `CommandError`."""
    file = GameFile(path)
    if not file.database.has_game():
        hint = tr("check the name; `rulewright play RULEBOOK --game FILE` makes one")
        raise Fault(tr("there is no saved game `{text}`", text=path), hint, code="game-file")
    state = file.read()
    return Session(file.rules_at(file.position), state, actor=actor)
