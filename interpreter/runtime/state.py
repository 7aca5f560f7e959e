"""A game's whole state: one flat map from (owner, field) to an immutable value.

An owner is a character's name, `world`, or one of the `$` names below, which no character can
have. Being flat and immutable is what makes undo, saving and hashing simple.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import compress, filterfalse, repeat
from operator import is_, itemgetter
from typing import Any, NamedTuple, TypeAlias, TypeVar

from rulewright.interpreter.model.errors import Fault
from rulewright.interpreter.model.instance_names import label_of, label_term
from rulewright.interpreter.model.symbols import ACTORS as ACTORS
from rulewright.interpreter.model.symbols import CAST as CAST
from rulewright.interpreter.model.symbols import CONDITIONS as CONDITIONS
from rulewright.interpreter.model.symbols import GROUPS as GROUPS
from rulewright.interpreter.model.symbols import KIND as KIND
from rulewright.interpreter.model.symbols import OFFSTAGE as OFFSTAGE
from rulewright.interpreter.model.symbols import POSSESSIONS as POSSESSIONS
from rulewright.interpreter.model.values import Record, show
from rulewright.interpreter.source.phrases import series, term, tr

Key: TypeAlias = tuple[str, str]
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

AUTO = "$auto"  # present if the character takes each question's default
# What any character may have, and all but marks the world; each is absent while it is empty.
NOTES = "$notes"  # a tuple of records of `text` and `secret`
MARKS = "$marks"  # a tuple of ConditionInstance, each named by the GM's own words
OWNER = "$owner"  # the name of a character's player
SHOWN = "$shown"  # what the GM has revealed or concealed; see game/secrets/sight.py
HOLDING = frozenset([KIND, CONDITIONS, MARKS])
BELONGINGS = (POSSESSIONS, MARKS, NOTES, OWNER, SHOWN)

# Owners whose field is an option's or a unit's name
OPTION = "$option"
RUNNING = "$running"
COUNT = "$count"  # how many have started inside the enclosing unit
HAD_TURN = "$had_turn"

# (unit, who) for each turn missed this round that a duration waited for; absent if there are none
PASSED: Key = ("$game", "passed")
DELETED: Key = ("$game", "deleted")  # how often this command has deleted each name; never saved
ENTRIES: Key = ("$game", "entries")  # as SHOWN, for commands by their numbers in the history

# The owner of what is saved with a game but is no part of play, so that undo leaves it alone.
# Each of its fields is a tuple of texts.
ASIDE = "$aside"

# The table's variables are in the state, so that they are saved and undone with everything else.
RESULT: Key = ("$table", "result")  # (type, value)
LOCALS: Key = ("$table", "locals")  # a map from a name to (type, value)


class Absent:
    """Stands for no value in a change, since none is a value."""

    def __repr__(self) -> str:
        return "ABSENT"


ABSENT = Absent()


class Unset(Fault):
    """A field was read that has no value: its owner is gone, or is still being made."""

    def __init__(self, key: Key) -> None:
        hint = tr("do not use a deleted character")
        hint += tr(", or an instance that was removed or passed on") * ("." in key[0])
        super().__init__(tr("{key} is no longer in the game", key=key[0]), hint)
        self.key = key


class Memo(dict[_Key, _Value]):
    """Makes each value when it is first asked for."""

    def __init__(self, make: Callable[[_Key], _Value]) -> None:
        self._make = make

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._make(key)
        return value


class State(dict[Key, Any]):
    """Changed only by `put` and `put_all`, which keep its `indexes` true. A copy starts with none.

    `while_held` keeps what follows from who is what and holds what, and empties when that changes.
    By a character it has the names held, by an occasion its triggers, and by an index its summary.
    So `while_held.get(key, True)` is false only where there is known to be nothing to do.
    """

    __slots__ = ("_changed", "indexes", "while_held")
    tracks_changes = True

    def __init__(self, values: Any = ()) -> None:
        super().__init__(values)
        self.indexes: dict[Any, Any] = {}
        self.while_held: dict[Any, Any] = {}
        self._changed: dict[str, list[set[str]]] = {name: [] for name in HOLDING}

    def __reduce__(self) -> tuple[Any, ...]:
        return State, (dict(self),)

    def __missing__(self, key: Key) -> Any:
        raise Unset(key)

    def put(self, key: Key, value: Any) -> None:
        if value is ABSENT:
            self.pop(key, None)
        else:
            self[key] = value
        if key[1] in self._changed:
            self._note_changes((key,))

    def put_all(self, values: dict[Key, Any]) -> None:
        self.update(values)
        for key in compress(values, map(is_, values.values(), repeat(ABSENT))):
            del self[key]
        are_watched = map(self._changed.__contains__, map(itemgetter(1), values))
        self._note_changes(compress(values, are_watched))

    def _note_changes(self, keys: Iterable[Key]) -> None:
        for owner, name in keys:
            for owners in self._changed[name]:
                owners.add(owner)
            if name in HOLDING:
                self.while_held.clear()

    def changes_to(self, names: Iterable[str]) -> set[str]:
        """A set that from now on gains each owner who has a field of these names changed."""
        owners: set[str] = set()
        for name in names:
            self._changed.setdefault(name, []).append(owners)
        return owners

    def become(self, other: State) -> None:
        self.clear()
        State.__init__(self, other)


def on_stage(state: State) -> tuple[str, ...]:
    """In the order added."""
    cast: tuple[str, ...] = state[CAST]
    offstage = state.get(OFFSTAGE)
    return tuple(filterfalse(set(offstage).__contains__, cast)) if offstage else cast


class Delta(NamedTuple):
    """What a command did to one field."""

    key: Key
    before: Any
    after: Any


class Expiry(NamedTuple):
    """A condition ends at the `remaining`th `edge` (start or end) of `unit`, or of `who`'s turn."""

    unit: str
    edge: str
    remaining: int
    who: str | None

    def __str__(self) -> str:
        unit, who, count = term(self.unit, "name"), self.who, self.remaining
        if count > 1:
            whole = tr("{count} {unit}s", count=count, unit=unit)
            return tr("{time} of {who}'s", time=whole, who=who) if who else whole
        unit = tr("{who}'s {unit}", who=who, unit=unit) if who else tr("the {unit}", unit=unit)
        if self.edge == "start":
            return tr("until the start of {unit}", unit=unit)
        return tr("until the end of {unit}", unit=unit)


class ConditionInstance(NamedTuple):
    """One instance of a condition or a feature on a character.

    `id` owns its fields, and a plain condition has none. `source` is the instance that granted it.
    """

    name: str
    parameters: Record
    expiry: Expiry | None
    id: str = ""
    source: str = ""

    @property
    def label(self) -> str:
        return label_of(self.id) or self.name

    def runs_on_from(self, earlier: ConditionInstance) -> bool:
        """Whether this is `earlier` with only time passed, rather than applied anew."""
        old, new = earlier.expiry, self.expiry
        is_shorter = (
            old and new and new == old._replace(remaining=min(old.remaining, new.remaining))
        )
        return self[:2] == earlier[:2] and self.id == earlier.id and bool(old == new or is_shorter)

    def __str__(self) -> str:
        pairs = (
            tr("{name}={value}", name=term(k, "parameter"), value=show(v))
            for k, v in self.parameters.items()
            if v not in (None, "")
        )
        label, listed = label_term(self.label), series(pairs)
        return tr("{label}({listed})", label=label, listed=listed) if listed else label
