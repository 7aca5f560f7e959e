"""Reads and changes a `dice` value. Where it has several pools, most of these mean the first."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulewright.interpreter.model.dice import EXPLODING, Combined, Modifier, Pool, within_size
from rulewright.interpreter.model.errors import Fault
from rulewright.interpreter.source.phrases import tr

_USUAL_SIZES = (4, 6, 8, 10, 12)


def exploding(value: Any) -> Any:
    if isinstance(value, Combined):
        return value._replace(operands=tuple(map(exploding, value.operands)))
    if not isinstance(value, Pool) or any(m.name in EXPLODING for m in value.modifiers):
        return value
    # Dice are kept or counted after they explode, and a die with its explosions is one die.
    is_ranked = any(m.name in ("kh", "kl", "dh", "dl") for m in value.modifiers)
    return _with_modifier(value, Modifier("!!" if is_ranked else "!", "", None))


def keeping(name: str, value: Any, count: int) -> Any:
    def keep(pool: Pool) -> Pool:
        whole = (m._replace(name="!!") if m.name == "!" else m for m in pool.modifiers)
        others = tuple(m for m in whole if m.name not in ("kh", "kl"))
        return _with_modifier(pool._replace(modifiers=others), Modifier(name, "", int(count)))

    return _changed(value, keep)


def with_count(value: Any, count: int) -> Any:
    return _changed(value, lambda pool: pool._replace(number=int(count)))


def with_sides(value: Any, sides: int) -> Any:
    return _changed(value, lambda pool: pool._replace(faces=int(sides)))


def step_die(value: Any, steps: int, sizes: tuple[int, ...] = _USUAL_SIZES) -> Any:
    sides = dice_sides(value)
    if sides not in sizes:
        message = tr(
            "`{value}` cannot be stepped: its die is not among the sizes {sizes}",
            value=value,
            sizes=list(sizes),
        )
        raise Fault(message, tr("list the sizes, as in `step_die(dice, 1, [4, 6, 8, 10, 12, 20])`"))
    return with_sides(value, sizes[max(0, min(sizes.index(sides) + steps, len(sizes) - 1))])


def dice_count(value: Any) -> int:
    pool = _first_pool(value)
    return _plain(value, pool.number, tr("count")) if pool else 0


def dice_sides(value: Any) -> int:
    pool = _first_pool(value)
    return (
        _plain(value, 100 if pool.faces == "%" else pool.faces, tr("number of sides"))
        if pool
        else 0
    )


def _plain(value: Any, part: Any, noun: str) -> int:
    if not isinstance(part, int):
        raise Fault(
            tr("`{value}` has no plain {noun}", value=value, noun=noun),
            tr("use dice such as `2d6` here"),
        )
    return part


def _with_modifier(pool: Pool, added: Modifier) -> Pool:
    later = ("cs", "kh", "kl", "dh", "dl") if added.name in EXPLODING else ("cs",)
    old = pool.modifiers
    place = next((n for n, modifier in enumerate(old) if modifier.name in later), len(old))
    return within_size(pool._replace(modifiers=(*old[:place], added, *old[place:])))  # type: ignore[no-any-return]


def _first_pool(value: Any) -> Pool | None:
    if isinstance(value, Combined):
        return next(filter(None, map(_first_pool, value.operands)), None)
    return value if isinstance(value, Pool) else None


def _changed(value: Any, change: Callable[[Pool], Pool]) -> Any:
    if isinstance(value, Pool):
        return change(value)
    parts = list(value.operands) if isinstance(value, Combined) else []
    for place, part in enumerate(parts):
        if _first_pool(part):
            parts[place] = _changed(part, change)
            return value._replace(operands=tuple(parts))
    raise Fault(
        tr("`{value}` has no dice to change", value=value), tr("test `dice_count(...) > 0` first")
    )
