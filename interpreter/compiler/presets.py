"""A new character's fields, from a preset and from what is given."""

from __future__ import annotations

from typing import Any

from rulewright.interpreter.compiler import formulas
from rulewright.interpreter.compiler.closures import VARIES, value_of
from rulewright.interpreter.compiler.references import storable
from rulewright.interpreter.compiler.starting_values import Pending, Setting, fill_in
from rulewright.interpreter.model import types
from rulewright.interpreter.model.symbols import Kind, Preset, Role
from rulewright.interpreter.runtime.compiled_rulebook import Closure, CompiledRulebook, Frame
from rulewright.interpreter.runtime.transaction import Transaction

Settings = dict[tuple[str, str | None], Any]


def start(
    run: Transaction, who: str, kind: Kind, preset: Preset | None, given: Settings
) -> list[Setting]:
    """Gives someone just introduced every field, and says which the preset or the caller set."""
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
