"""Where faces come from, and what a pool's modifiers do with them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import filterfalse
from random import Random
from typing import Any, NamedTuple, Protocol, runtime_checkable

from rulewright.interpreter.model.dice import (
    EXPLODING,
    KEEPING,
    Modifier,
    Pool,
    face_values,
    steps,
    two_digits,
)
from rulewright.interpreter.model.errors import UsageError, past_limit
from rulewright.interpreter.runtime.cards import Pile
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.names import counted
from rulewright.interpreter.source.phrases import series, tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax.characters import fold


class DiceSource(Protocol):
    def throw(self, faces: Sequence[int], count: int, pool: Pool) -> list[int]:
        """`count` dice with these faces, thrown as part of `pool`."""


class RandomDice:
    def __init__(self, seed: int | str | None = None) -> None:
        self.random = Random(seed)

    def throw(self, faces: Sequence[int], count: int, pool: Pool) -> list[int]:
        # Rejection sampling is as fair as `randrange`, and several times as fast.
        try:
            sides = len(faces)
        except OverflowError:
            sides = faces[-1] - faces[0] + 1
        generator, width = self.random, (sides - 1).bit_length()
        thrown = []
        while count:
            if (side := generator.getrandbits(width)) < sides:
                thrown.append(faces[side])
                count -= 1
        return thrown


@runtime_checkable
class Asker(Protocol):
    def complete(self, given: list[int], faces: Sequence[int], count: int, pool: Pool) -> list[int]:
        """As `throw`, by asking someone for all but the faces `given`."""


class _TwoDigits(int):
    """A face typed as `00` to `09`. `00` is 100 on a d100, and 0 on a tens die."""


TENS, UNITS = tuple(range(0, 100, 10)), tuple(range(10))


def as_faces(
    typed: list[int], faces: Sequence[int], count: int, pool: Pool
) -> tuple[list[int], int | None]:
    """The faces that typed numbers stand for, and the units die that they give beforehand.

    People read a tens die and the units die after it as one number, from 1 to 100.
    """
    if faces == range(1, 101):
        return [100 if type(n) is _TwoDigits and n == 0 else int(n) for n in typed], None
    if faces != TENS:
        return list(map(int, typed)), None
    # Among several tens dice, a lone digit is more likely the units die, given too soon.
    whole = [
        n
        for n in typed
        if n not in TENS and 0 < n <= 100 and (count == 1 or n > 9 or type(n) is _TwoDigits)
    ]
    if len(units := {n % 10 for n in whole}) > 1:
        message = tr(
            "{items} cannot share one units die", items=series(map(str, whole[:20]), tr(" and "))
        )
        raise UsageError(
            message, tr("give the other dice of {pool} as tens, as in `73,20`", pool=pool)
        )
    tens = [n % 100 // 10 * 10 if n in whole else int(n) for n in typed]
    return tens, min(units, default=None)


class ScriptedDice:
    """The faces given with `--dice`, in the order rolled; the `asker` gives any more."""

    def __init__(self, faces: Iterable[int | str], asker: Asker | None = None) -> None:
        self.faces: list[Any] = list(faces)
        self.asker = asker
        self.used = 0
        self.units: int | None = None  # given with the tens dice just thrown
        self.may_be_round = False  # whether the last throw was one tens die, such as 70

    def throw(self, faces: Sequence[int], count: int, pool: Pool) -> list[int]:
        if isinstance(faces, Pile):
            return [self._card(faces, pool)]
        typed = self.faces[self.used : self.used + count]
        if card := next((face for face in typed if isinstance(face, str)), None):
            raise UsageError(
                tr("`{card}` is not a die's face", card=card[:40]),
                tr("{pool} is rolled here, so write a whole number", pool=pool),
            )
        is_round, self.may_be_round = self.may_be_round, False
        if (faces, count) == (UNITS, 1):
            units, self.units = self.units, None
            if units is not None or (is_round and not (typed and typed[0] in UNITS)):
                return [units or 0]
        self._require_no_units()
        thrown, units = as_faces(typed, faces, count, pool)
        for position, face in enumerate(thrown, self.used + 1):
            require_face(face, faces, pool, tr(" (face {position} of --dice)", position=position))
        if len(thrown) < count and self.asker:
            self.used += len(typed)
            return self.asker.complete(typed, faces, count, pool)
        if len(thrown) < count:
            given = (
                tr("after the {count} given", count=len(self.faces))
                if self.faces
                else tr("and none were given")
            )
            message = tr(
                "too few faces: {pool} needs {count} more, {given}",
                pool=pool,
                count=count - len(thrown),
                given=given,
            )
            raise UsageError(message, tr("give every face with `--dice`, in the order rolled"))
        self.used += count
        self.units, self.may_be_round = units, (faces, count) == (TENS, 1)
        return thrown

    def _require_no_units(self) -> None:
        units, self.units = self.units, None
        if units is not None:
            message = tr(
                "a tens die has no face that ends in {units}, and no units die follows it",
                units=units,
            )
            raise UsageError(message, tr("its faces are {tens}", tens=describe_faces(TENS)))

    def _card(self, pile: Pile, pool: Pool) -> int:
        if self.used == len(self.faces):
            if self.asker:
                return self.asker.complete([], pile, 1, pool)[0]
            message = tr(
                "too few faces: a draw from `{deck}` needs the name of a card", deck=pile.deck.name
            )
            raise UsageError(
                message, tr("give each in turn with `--dice`, as in `--dice {pile}`", pile=pile[0])
            )
        face = pile.face_for(
            self.faces[self.used], tr(" (face {used} of --dice)", used=self.used + 1)
        )
        self.used += 1
        return face

    def require_all_used(self) -> None:
        self._require_no_units()
        if left := self.faces[self.used :]:
            message = tr(
                "{count} left over: {items}",
                count=counted(len(left), "face"),
                items=",".join(map(str, left[:20])),
            )
            raise UsageError(
                message, tr("this rolled {count}", count=counted(self.used, "die", "dice"))
            )


def read_faces(text: str, span: Span | None = None, names: bool = False) -> list[Any]:
    """Whole numbers; and with `names`, the names of cards."""
    faces = re.findall(r"[^\s,]+", fold(text))
    cards = {face for face in faces if names and re.search(r"[^-+.0-9]", face)}
    for face in filterfalse(cards.__contains__, faces):
        if not re.fullmatch(rf"[-+]?[0-9]{{1,{limits.DIGITS}}}", face):
            hint = tr("write whole numbers, as in `--dice 4,20,3`")
            raise UsageError(tr("`{face}` is not a die's face", face=face[:40]), hint, span)
    return [
        f if f in cards else (_TwoDigits if re.fullmatch("0[0-9]", f) else int)(f) for f in faces
    ]


def describe_faces(faces: Sequence[int]) -> str:
    if isinstance(faces, range):
        return tr("{faces} to {faces2}", faces=faces[0], faces2=faces[-1])
    return ", ".join(map(str, list(dict.fromkeys(faces))[:20]))


def require_face(face: int, faces: Sequence[int], pool: Pool, where: str = "") -> None:
    if face not in faces:
        raise UsageError(
            tr("{pool} has no face {face}{where}", pool=pool, face=face, where=where),
            tr("its faces are {faces}", faces=describe_faces(faces)),
        )


class Throw:
    """One pool as it fell: every face in the order rolled, and the dice that count.

    `dice` pairs each die with whether it counts, and is None where each face is a die that does.
    `working` is the widest sum or comparison that the throw became part of.
    """

    __slots__ = ("dice", "faces", "pool", "span", "total", "working")

    def __init__(
        self,
        pool: Pool,
        faces: list[int],
        dice: list[tuple[int, bool]] | None,
        total: int,
        span: Span,
    ) -> None:
        self.pool = pool
        self.faces = faces
        self.dice = dice
        self.total = total
        self.span = span
        self.working: Sum | Against | None = None

    @property
    def kept(self) -> list[int]:
        return self.faces if self.dice is None else [die for die, counts in self.dice if counts]

    def to_json(self) -> dict[str, Any]:
        return {"dice": str(self.pool), "faces": self.faces}

    def __str__(self) -> str:
        dice = self.dice or [(face, True) for face in self.faces]
        shown = [str(die) if counts else f"({die})" for die, counts in dice[:_MOST_SHOWN]]
        more = (
            [tr("and {count} more", count=f"{len(dice) - _MOST_SHOWN:,}")]
            if dice[_MOST_SHOWN:]
            else []
        )
        return f"{self.pool} [{', '.join(shown + more)}]"


class Draw(Throw):
    """A card drawn from a pile of `size`. Its one face is the card's place in the deck."""

    __slots__ = ("card", "deck")

    def __init__(self, deck: str, card: str, face: int, size: int, span: Span) -> None:
        super().__init__(Pool(1, size), [face], None, face, span)
        self.deck = deck
        self.card = card

    def to_json(self) -> dict[str, Any]:
        return {"dice": self.deck, "faces": self.faces, "card": self.card}

    def __str__(self) -> str:
        return f"{self.deck} [{self.card}]"


class Sum(NamedTuple):
    """Arithmetic on throws, other sums and plain numbers; `terms` counts them all."""

    operator: str
    operands: tuple[Any, ...]
    total: int
    terms: int


class Against(NamedTuple):
    """A throw or a sum, and what it was compared with."""

    roll: Throw | Sum
    target: Any


_MOST_SHOWN = 100
_USUAL = [face_values(sides) for sides in range(101)]  # made once, for speed


def throw_pool(pool: Pool, source: DiceSource, span: Span) -> Throw:
    """Rolls a validated pool whose numbers are all known."""
    sides = pool.faces
    if pool.modifiers or sides.__class__ is not int:
        return _throw_modified(pool, source, span)
    faces = source.throw(_USUAL[sides] if sides <= 100 else face_values(sides), pool.number, pool)
    return Throw(pool, faces, None, sum(faces), span)


def _draw(pool: Pool, source: DiceSource, faces: list[int], count: int) -> list[int]:
    """Throws more dice, adding what fell to `faces`; each d66 is two faces but one die."""
    sides = pool.faces
    if sides.__class__ is str and sides.startswith("66"):
        faces += (thrown := source.throw(_USUAL[6], count * 2, pool))
        return [two_digits(sides, *thrown[i : i + 2]) for i in range(0, len(thrown), 2)]
    faces += (thrown := source.throw(face_values(sides), count, pool))
    return thrown


def _throw_modified(pool: Pool, source: DiceSource, span: Span) -> Throw:
    faces: list[int] = []
    dice = [(face, True) for face in _draw(pool, source, faces, pool.number)]
    for modifier in steps(pool.modifiers):
        if modifier.name in KEEPING:
            keep(dice, modifier)
        elif modifier.name == "cs":
            hits = sum(counts and modifier.matches(die, 0) for die, counts in dice)
            return Throw(pool, faces, dice, hits, span)
        else:
            values, draw = face_values(pool.faces), partial(_draw, pool, source, faces)
            highest = values[-1] if isinstance(values, range) else max(values)
            dice = [new for die in dice for new in _modified(die, modifier, highest, draw)]
            if len(faces) > limits.STEPS:
                raise past_limit(tr("this roll went"), limits.STEPS, "steps")
    return Throw(pool, faces, dice, sum([die for die, counts in dice if counts]), span)


def keep(dice: list[tuple[int, bool]], modifier: Modifier) -> None:
    name, _, amount = modifier
    amount = 1 if amount is None else amount
    places = [place for place, die in enumerate(dice) if die[1]]
    places.sort(key=dice.__getitem__, reverse=name in ("kh", "dl"))
    for place in places[amount if name[0] == "k" else max(len(places) - amount, 0) :]:
        dice[place] = dice[place][0], False


def _modified(
    die: tuple[int, bool], modifier: Modifier, highest: int, draw: Callable[[int], list[int]]
) -> list[tuple[int, bool]]:
    """What one die becomes under a modifier that raises, lowers, rerolls or explodes it."""
    (face, counts), name = die, modifier.name
    if not counts:
        return [die]
    if name in ("mi", "ma"):
        return [((max if name == "mi" else min)(face, modifier.amount), True)]
    chain = [face]
    while modifier.matches(chain[-1], highest) and not (name == "ro" and chain[1:]):
        if len(chain) > limits.REROLLS_PER_DIE:
            raise past_limit(
                tr("a die went"), limits.REROLLS_PER_DIE, tr("explosions or rerolls a die")
            )
        chain += draw(1)
    if name == "!!":
        return [(sum(chain), True)]
    return [(face, name in EXPLODING) for face in chain[:-1]] + [(chain[-1], True)]
