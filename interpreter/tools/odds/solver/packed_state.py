"""A game's state as one integer, so that copying, comparing and hashing it cost next to nothing.

Each distinct value has a number, and each field that changes has a lane of bits to hold one. A lane
is zero while its field is as it began, so a lane added later leaves every earlier integer valid.
"""

from __future__ import annotations

from types import NoneType
from typing import Any

from rulewright.interpreter.model.values import Roll
from rulewright.interpreter.runtime.state import ABSENT, COUNT, Key, Memo, State, Unset
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.tools.odds.budget import OverBudget

LANE_BITS = 24
LANE = (1 << LANE_BITS) - 1

# The first lane and the first bit of `reads` belong to no field; explorer.py uses them.
READS_DEPTH = 1

_OWN_IDENTITY = frozenset([int, str, NoneType])


class StartOver(Exception):
    """Something was left out as of no account, and has turned out to matter."""


class Values(list[Any]):
    """Every value seen, by its number; none is 0."""

    def __init__(self, tells_faces_apart: bool) -> None:
        super().__init__([None])
        self._tells_faces_apart = tells_faces_apart
        self._by_identity: dict[Any, int] = {None: 0}
        self._by_address: dict[int, int] = {id(None): 0}  # only of objects that this list holds

    def number(self, value: Any) -> int:
        found = self._by_address.get(id(value))
        if found is None:
            found = self._by_identity.setdefault(self._identity(value), len(self))
            if found == len(self):
                if found > LANE:
                    raise OverBudget(tr("{lane} different values", lane=f"{LANE:,}"))
                self.append(value)
                self._by_address[id(value)] = found
        return found

    def _identity(self, value: Any) -> Any:
        # Python's equality overlooks a map's order and a roll's faces, and takes true for 1.
        sort = type(value)
        if sort in _OWN_IDENTITY:
            return value
        if sort is Roll:
            if not (self._tells_faces_apart and value.faces):
                return int(value)
            # What faces.py puts in place of faces counts once, however many dice were added up.
            shown = tuple(face for face in value.faces if isinstance(face, int))
            return sort, int(value), shown, frozenset(value.faces)
        if isinstance(value, tuple):
            keys, parts = (), value
        elif isinstance(value, dict):
            keys, parts = tuple(value), tuple(value.values())
        else:
            return sort, value
        return sort, keys, *[x if type(x) in _OWN_IDENTITY else self._identity(x) for x in parts]


def name_of(key: Key) -> str | Key:
    """What a field is needed by: every character's is, once anyone's has been read."""
    return key if key[0][0] == "$" else key[1]


class _Cell:
    __slots__ = ("bit", "initial", "number", "shift")

    def __init__(self, bit: int, initial: Any) -> None:
        self.bit = bit
        self.initial = initial
        self.number = 0  # of the initial value
        self.shift = 0  # to its lane, once it has been written


class PackedState(State):
    """The state that `world` stands for. `reads` gains a bit for each field read or written.

    Only `needed` fields are kept, which are those that have been read. A write to any other is
    dropped, and to read it after that is to start over.
    """

    tracks_changes = False

    def __init__(self, initial: State, values: Values, needed: set[str | Key]) -> None:
        super().__init__()
        self.initial = initial
        self.values_seen = values
        self.needed = needed
        self.world = 0
        self.reads = 0
        self.masks = Memo(self._lanes_of)
        self._written: list[_Cell] = []
        self._cells: dict[Key, _Cell] = {}
        self._dropped: set[str | Key] = set()

    def _lanes_of(self, reads: int) -> int:
        return LANE + sum(LANE << cell.shift for cell in self._written if reads & cell.bit)

    def need(self, name: str | Key) -> None:
        self.needed.add(name)
        if name in self._dropped:
            raise StartOver

    def drops(self, name: str | Key) -> bool:
        """Whether a write to this field is dropped, in which case it counts as made."""
        if name in self.needed:
            return False
        self._dropped.add(name)
        return True

    def _new_cell(self, key: Key) -> _Cell:
        self.need(name_of(key))
        bit = READS_DEPTH << len(self._cells) + 1
        cell = self._cells[key] = _Cell(bit, self.initial.get(key, ABSENT))
        return cell

    def __getitem__(self, key: Key) -> Any:
        value = self.get(key, ABSENT)
        if value is ABSENT:
            raise Unset(key)
        return value

    def __contains__(self, key: Any) -> bool:
        return self.get(key, ABSENT) is not ABSENT

    def get(self, key: Key, default: Any = None) -> Any:
        cell = self._cells.get(key)
        if cell is None:
            # The clock reads a count only to add one; a rule that reads it calls `need` first.
            if key[0] == COUNT and key not in self.needed:
                return self.initial.get(key, default)
            cell = self._new_cell(key)
        self.reads |= cell.bit
        if cell.shift:
            value = self.values_seen[self.world >> cell.shift & LANE ^ cell.number]
        else:
            value = cell.initial
        return default if value is ABSENT else value

    def put(self, key: Key, value: Any) -> None:
        cell = self._cells.get(key)
        if cell is None:
            if self.drops(name_of(key)):
                return
            cell = self._new_cell(key)
        if not cell.shift:
            self.masks.clear()
            self._written.append(cell)
            cell.shift = LANE_BITS * len(self._written)
            cell.number = self.values_seen.number(cell.initial)
        # A change is kept as a difference, which depends on what was there before.
        self.reads |= cell.bit
        lane = self.values_seen.number(value) ^ cell.number
        self.world ^= (self.world >> cell.shift & LANE ^ lane) << cell.shift
