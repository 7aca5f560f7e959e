"""A new character's fields, from a preset and from what is given."""

from __future__ import annotations

from typing import Any, NamedTuple, NoReturn

from rulewright.interpreter.compiler import formulas
from rulewright.interpreter.compiler.closures import VARIES, value_of
from rulewright.interpreter.compiler.references import storable
from rulewright.interpreter.compiler.starting_values import Pending, Setting, fill_in
from rulewright.interpreter.model import types
from rulewright.interpreter.model.errors import CommandError
from rulewright.interpreter.model.symbols import Kind, Preset, Role
from rulewright.interpreter.runtime.compiled_rulebook import Closure, CompiledRulebook, Frame
from rulewright.interpreter.runtime.dice_source import RandomDice
from rulewright.interpreter.runtime.state import CONDITIONS, KIND, Key, State
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source import limits

Settings = dict[tuple[str, str | None], Any]


def start(
    run: Transaction, who: str, kind: Kind, preset: Preset | None, given: Settings
) -> list[Setting]:
    """Gives someone just introduced every field, and says which the preset or the caller set."""
    is_usual = run.rules.is_unwatched and not given
    if not (is_usual and (usual := run.rules.linked(_worked_ahead)[kind, preset])):
        return _work_out(run, who, kind, preset, given)
    run.spend(usual.steps)
    run.write_fields(who, usual.values)
    return usual.settings


def _work_out(
    run: Transaction, who: str, kind: Kind, preset: Preset | None, given: Settings
) -> list[Setting]:
    kept, referring = [], run.rules.linked(_referring)[kind]
    for (field, key), value in with_preset(run, kind, preset, given).items():
        if (type := referring.get(field)) and not isinstance(value, Pending):
            value = storable(run, value, type if key is None else type.item)
        kept.append((field, key, value))
    fill_in(run, who, kind, kept)
    return kept


def _referring(rules: CompiledRulebook, kind: Kind) -> dict[str, types.Type]:
    """The type of each stat that can hold a character."""
    return {f.name: f.type for f in kind.with_role(Role.STAT) if types.refers(f.type)}


def with_preset(run: Transaction, kind: Kind, preset: Preset | None, given: Settings) -> Settings:
    """Adds the preset's values to those given, and the stat that a resource given alone `sets`."""
    sizing = {n: f.sets for n, f in kind.fields.items() if f.sets and (f.sets, None) not in given}
    usual = {
        (name, key): labelled(run, name, key, value, []) if known is VARIES else known
        for name, key, value, known in (run.rules.linked(_link_preset)[preset] if preset else ())
        if name in sizing or not ((name, None) in given or (name, key) in given)
    }
    settings = usual | given
    for name, stat in sizing.items():
        if (name, None) not in settings or ((stat, None) in usual and (name, None) not in given):
            continue
        # A value that is too low tells of a wound, rather than of a size.
        above, size = kind.fields[name].sets_above, settings[name, None]
        least = usual.get((stat, None), run.rules.evaluate(run, above) if above else 0)
        size = size if (stat, None) in usual else max(size, usual.get((name, None), size))
        if isinstance(least, Pending):
            settings[stat, None] = least.at_least(size)
        elif size > least or ((stat, None) not in usual and not kind.fields[stat].default):
            settings[stat, None] = size
    return settings


def _link_preset(
    rules: CompiledRulebook, preset: Preset
) -> list[tuple[str, str | None, Closure, Any]]:
    linked = ((n, key, formulas.linked(rules, code), code) for n, key, code in preset.settings)
    return [
        (name, key, value, Pending(value) if code.given else value_of(value))
        for name, key, value, code in linked
    ]


def labelled(run: Transaction, field: str, key: str | None, value: Closure, frame: Frame) -> Any:
    """A new character's value; the working names the field that each of its rolls is for."""
    start, found = len(run.events), value(run, frame)
    if len(run.events) > start:
        label = field if key is None else f"{field}.{key}"
        run.events[start:] = [each._replace(rule=each.rule or label) for each in run.events[start:]]
    return found


class _Usual(NamedTuple):
    values: dict[str, Any]
    settings: list[Setting]
    steps: int


class _NeedsAGame(Exception):
    """A starting value rests on more than the newcomer's other fields."""


def _needs_a_game(*_: object) -> NoReturn:
    raise _NeedsAGame


class _Anyone(str):
    """A newcomer whose name cannot be known."""

    __str__ = _needs_a_game


class _Alone(State):
    """A state of which nothing can be known but one newcomer's fields."""

    tracks_changes = False

    def __contains__(self, key: Any) -> bool:
        return super().__contains__(key) if type(key[0]) is _Anyone else _needs_a_game()

    def get(self, key: Key, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401, as this is `get`


def _worked_ahead(rules: CompiledRulebook, of: tuple[Kind, Preset | None]) -> _Usual | None:
    """The fields that everyone of a preset starts with, unless they may differ."""
    who, kind = _Anyone("anyone"), of[0]
    state = _Alone({(who, KIND): kind.name, (who, CONDITIONS): ()})
    run = Transaction(rules, state, RandomDice(0), _needs_a_game)
    try:
        settings = _work_out(run, who, *of, {})
    except (_NeedsAGame, CommandError):
        return None
    values = {name: state[owner, name] for owner, name in run.journal}
    names_itself = any(values[name] for name in rules.linked(_referring)[kind])
    if run.throws or run.messages or names_itself:
        return None
    return _Usual(values, settings, limits.STEPS - run.steps)
