"""Counts through the ways in which the dice of one region can fall."""

from __future__ import annotations

from typing import Any

from rulewright.interpreter.tools.odds.distribution import Distribution
from rulewright.interpreter.tools.odds.solver.masses import Masses


class Die:
    """A distribution laid out for choosing from; `faces` pairs each outcome with its weight.

    A region's die serves every state that agrees on the fields that it `reads`.
    """

    __slots__ = ("denominator", "faces", "is_certain", "reads", "refused", "residual")

    def __init__(self, odds: Distribution, reads: int = 0) -> None:
        self.reads = reads
        self.faces = list(odds.weights.items())
        self.denominator = odds.denominator
        self.refused = odds.refused
        self.residual = odds.residual
        self.is_certain = len(self.faces) == 1 and not odds.refused and not odds.residual


class Unexplored(Exception):
    """All that lies ahead on this path is residual."""


class Diverged(Exception):
    """A replay did not meet the same dice again, as can happen where recursion is cut short."""


class _Choice:
    """A die on the path being replayed, the face it is on, and the chance of getting to it.

    If the die is a region's, `sequels` has the ends that its faces have led straight to: by what
    the face gives, the lanes that were read after it, and its change to those lanes.
    """

    __slots__ = ("denominator", "die", "sequels", "side", "weight")

    def __init__(self, die: Die, weight: int, denominator: int) -> None:
        self.die = die
        self.side = 0
        self.weight = weight
        self.denominator = denominator * die.denominator
        self.sequels: dict[Any, dict[int, dict[int, tuple[Any, int]]]] = {}


class Paths:
    """An odometer over the paths, which adds up where they end.

    `reads` has the fields read up to the latest choice among a region's faces.
    """

    __slots__ = ("choices", "ends", "follows_region", "position", "reads")

    def __init__(self) -> None:
        self.choices: list[_Choice] = []
        self.ends = Masses()
        self.follows_region = False
        self.position = self.reads = 0

    def chance(self) -> tuple[int, int]:
        if not self.choices:
            return 1, 1
        last = self.choices[-1]
        return last.weight * last.die.faces[last.side][1], last.denominator

    def choose(self, die: Die) -> Any:
        if self.position == len(self.choices):
            choice = _Choice(die, *self.chance())
            self.choices.append(choice)
            if die.refused or die.residual:
                lost = choice.weight * die.refused, choice.weight * die.residual
                self.ends.lose(*lost, choice.denominator)
        else:
            choice = self.choices[self.position]
            if choice.die is not die:
                raise Diverged
        self.position += 1
        self.follows_region = False
        if not die.faces:
            self.choices.pop()
            raise Unexplored
        return die.faces[choice.side][0]

    def remember(self, value: Any, change: int, lanes: int) -> None:
        """Notes where the last face led, by code that read or wrote only these lanes."""
        last = self.choices[-1]
        label, own = last.die.faces[last.side][0]
        # Code can tell that nothing has changed without reading any lane.
        if own:
            last.sequels.setdefault(label, {}).setdefault(lanes, {})[own & lanes] = (
                value,
                change ^ own,
            )

    def advance(self) -> bool:
        """Goes on to the next path that has to be replayed, if there is one."""
        self.position, self.follows_region = 0, False
        while self.choices:
            last = self.choices[-1]
            last.side = self._first_unknown(last) if last.sequels else last.side + 1
            if last.side < len(last.die.faces):
                return True
            self.choices.pop()
        return False

    def _first_unknown(self, choice: _Choice) -> int:
        """Adds up the next faces, for as long as they differ from earlier ones only unnoticed."""
        faces, sequels, scale = choice.die.faces, choice.sequels, choice.weight
        weights = self.ends.over(choice.denominator)
        for at in range(choice.side + 1, len(faces)):
            (label, own), weight = faces[at]
            for lanes, ends in sequels[label].items() if own and label in sequels else ():
                if known := ends.get(own & lanes):
                    end = known[0], known[1] ^ own
                    weights[end] = weights.get(end, 0) + weight * scale
                    break
            else:
                return at
        return len(faces)
