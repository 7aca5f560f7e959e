"""Gathers the groups that a file's characters join, to be written all at once."""

from __future__ import annotations

from functools import cached_property

from rulewright.interpreter.compiler.characters import is_taken
from rulewright.interpreter.game import groups
from rulewright.interpreter.model.values import Map
from rulewright.interpreter.runtime.state import CAST, GROUPS
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.names import identifier, is_name, loose, normal


class Grouping:
    """`groups.name_for` and `set_members` each go through the whole game, too much for each row."""

    def __init__(self, run: Transaction) -> None:
        self.run = run
        self._names = {loose(name): name for name in groups.groups(run.state)}
        self._members = {name: [*held] for name, held in groups.groups(run.state).items()}

    @cached_property
    def _taken(self) -> set[str]:
        return {groups.ALL, *(loose(identifier(who)) for who in self.run.state[CAST])}

    def join(self, who: str, word: str) -> None:
        key, name = loose(identifier(word)), normal(word)
        if key not in self._names:
            is_free = is_name(name) and key not in self._taken and not is_taken(self.run, name)
            self._names[key] = name if is_free else groups.name_for(self.run, word)
        self._members.setdefault(self._names[key], []).append(who)

    def write(self) -> None:
        if members := Map((name, (*dict.fromkeys(held),)) for name, held in self._members.items()):
            self.run.write(GROUPS, members)
