"""Adding and deleting characters."""

from __future__ import annotations

from bisect import bisect_left
from functools import partial

from rulewright.interpreter.compiler import conditions, fields, instances, presets, triggers
from rulewright.interpreter.compiler.closures import VARIES
from rulewright.interpreter.compiler.machines import settle
from rulewright.interpreter.compiler.presets import Settings as Settings
from rulewright.interpreter.compiler.presets import with_preset as with_preset
from rulewright.interpreter.compiler.references import is_renewed, newcomer, note_gone, plain
from rulewright.interpreter.compiler.rehearsals import Arrivals
from rulewright.interpreter.compiler.starting_values import Setting
from rulewright.interpreter.compiler.starting_values import fill_in as fill_in
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.errors import Refused
from rulewright.interpreter.model.instance_names import MARK, Namesake
from rulewright.interpreter.model.operators import require_size
from rulewright.interpreter.model.symbols import Kind, Moment, Preset
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.model.values import Map
from rulewright.interpreter.runtime.compiled_rulebook import Closure, CompiledRulebook, Frame
from rulewright.interpreter.runtime.state import (
    ABSENT,
    ACTORS,
    AUTO,
    BELONGINGS,
    CAST,
    CONDITIONS,
    DELETED,
    GROUPS,
    HAD_TURN,
    KIND,
    OFFSTAGE,
    PASSED,
    ConditionInstance,
    on_stage,
)
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.names import composed, identifier
from rulewright.interpreter.source.phrases import original, tr
from rulewright.interpreter.source.positions import Span

# Maps each character's name in expressions to the name itself.
IDENTIFIER = "$identifier"
_RESERVED = frozenset(
    {"world", "clock", "options", "result", "gm", "true", "false", "none"}
    | {"and", "or", "not", "if", "else", "in", "for"}
)


def kind_names(rules: CompiledRulebook, kind: Kind) -> frozenset[str]:
    """Its own, and those of the kinds that descend from it."""
    if kind.type.tag is Tag.INSTANCE:
        return frozenset([MARK + kind.name])
    return frozenset(other.name for other in rules.book.kinds_of(kind.type))


def every(run: Transaction, kind: Kind, with_offstage: bool = False) -> tuple[str, ...]:
    state, names = run.state, run.rules.linked(kind_names)[kind]
    run.spend(len(state[CAST]) // 4)
    cast = state[CAST] if with_offstage else on_stage(state)
    return tuple([who for who in cast if state[who, KIND] in names])


def compile_new(rules: CompiledRulebook, node: ir.New) -> Closure:
    name = node.name and rules.compile(node.name)
    settings = [(field, key, rules.compile(value)) for field, key, value in node.settings]
    features = node.features and rules.compile(node.features)

    def new(run: Transaction, frame: Frame) -> str:
        given = (
            original(name(run, frame)) if name else free_name(run, (node.preset or node.kind).name)
        )
        values = {(f, k): presets.labelled(run, f, k, v, frame) for f, k, v in settings}
        listed = features(run, frame) if features else ()
        return add(run, node.kind, node.preset, given, values, node.span, node.offstage, listed)

    return new


def is_taken(run: Transaction, name: str) -> bool:
    return (IDENTIFIER, identifier(name)) in run.state or identifier(name) in _RESERVED


def free_name(run: Transaction, stem: str) -> str:
    """`horse`, then `horse_2` and so on."""
    if not is_taken(run, stem):
        return stem
    # Bisecting finds a free number among thousands without trying each.
    taken, free = 1, 2
    while is_taken(run, f"{stem}_{free}"):
        taken, free = free, free + 1 if free < 32 else free * 2
    numbers = range(taken + 1, free + 1)
    place = bisect_left(numbers, True, key=lambda number: not is_taken(run, f"{stem}_{number}"))
    return f"{stem}_{numbers[place]}"


def add(
    run: Transaction,
    kind: Kind,
    preset: Preset | None,
    name: str,
    given: Settings,
    span: Span | None,
    offstage: bool = False,
    features: tuple[str, ...] = (),
) -> str:
    """Adds a character and runs what follows from that: guards, then `added` triggers."""
    who = introduce(run, kind, name, span, by_code=True)
    if offstage:
        run.write(OFFSTAGE, (*run.state.get(OFFSTAGE, ()), who))
    is_usual = run.rules.is_unwatched and not given and not features
    if not (is_usual and run.rules.linked(_arrivals)[kind, preset].repeat(run, who)):
        _arrive(kind, preset, given, features, span, run, who)
    return who


def _arrivals(rules: CompiledRulebook, of: tuple[Kind, Preset | None]) -> Arrivals:
    return Arrivals(partial(_arrive, *of, {}, (), None))


def _arrive(
    kind: Kind,
    preset: Preset | None,
    given: Settings,
    features: tuple[str, ...],
    span: Span | None,
    run: Transaction,
    who: str,
) -> None:
    kept = presets.start(run, who, kind, preset, given)
    starting = equip(run, who, preset, features, kept, span)
    for field, _, value in kept if run.is_typed else ():
        fields.remark_if_held(run, who, kind.fields[field], value)
    settle(run)
    for instance in starting:
        triggers.run_for(run, Moment.APPLIED, who, instance)
    for ancestor in kind.type.lineage:
        triggers.run_all(run, Moment.ADDED, ancestor, (who,))


def equip(
    run: Transaction,
    who: str,
    preset: Preset | None,
    features: tuple[str, ...],
    settings: list[Setting],
    span: Span | None,
) -> tuple[ConditionInstance, ...]:
    """Gives a newcomer its features, and starts its resources again within what those allow."""
    imported = run.state[who, CONDITIONS]
    if not (features or imported or (preset and preset.features)):
        return ()
    for each in imported:
        conditions.give_missing_grants(run, who, each, span, is_starting=True)
    if preset and preset.features:
        run.rules.linked(_link_features)[preset](run, [who, *[None] * preset.features.frame_size])
    for name in features:
        conditions.give_by_name(run, who, name, None, span, is_starting=True)
    given = {name: value for name, _, value in settings}
    for name, link in run.rules.linked(fields.stored_fields)[fields.kind_of(run, who)].items():
        if link.is_resource and link.usual is VARIES:
            link.store(run, who, given[name] if name in given else link.start(run, [who]), None)
    held: tuple[ConditionInstance, ...] = run.state[who, CONDITIONS]
    return held


def _link_features(rules: CompiledRulebook, preset: Preset) -> Closure:
    assert preset.features
    return rules.block(preset.features.statements)


def proper_name(name: str) -> str:
    who = composed(name).strip()
    if (
        not identifier(who).strip("_")
        or who.startswith("$")
        or not who.replace("\u3000", "").isprintable()
    ):
        raise Refused(
            tr("{who} cannot be a character's name", who=f"{who!r}"), tr("start it with a letter")
        )
    return who


def introduce(
    run: Transaction, kind: Kind, name: str, span: Span | None, by_code: bool = False
) -> str:
    """Puts a name in the cast; `fill_in` must give it its fields before anything settles."""
    who = proper_name(name)
    if is_taken(run, who) or (who, KIND) in run.state:
        is_word = identifier(who) in _RESERVED
        problem = tr("is a word of the language") if is_word else tr("is already in the game")
        raise Refused(tr("{who} {problem}", who=who, problem=problem), tr("choose another name"))
    cast = run.state[CAST]
    require_size(len(cast) + 1)
    run.spend(8 + len(kind.fields) + len(cast) // 256)
    # Only code that is running can still hold an earlier bearer of the name.
    key, who = identifier(who), newcomer(run, who) if by_code else who
    run.write(CAST, (*cast, who))
    run.write((IDENTIFIER, key), who)
    run.write((who, KIND), kind.name, span)
    run.write((who, CONDITIONS), ())
    return who


def delete(run: Transaction, who: str, span: Span) -> None:
    state, book = run.state, run.rules.book
    kind = fields.kind_of(run, who)
    run.write(CAST, tuple(other for other in state[CAST] if other != who))
    leave_lists(run, {who})
    instances.forget(run, who, span)
    for name in instances.held_by(run, who):
        instances.erase(run, name, span)
    for name in (*kind.fields, CONDITIONS, AUTO):
        run.write((who, name), ABSENT)
    for name in BELONGINGS:
        if (who, name) in state:
            run.write((who, name), ABSENT)
    run.write((who, KIND), ABSENT, span)
    run.write((IDENTIFIER, identifier(str(who))), ABSENT)
    note_gone(run, who)
    run.write(ACTORS, tuple(pair for pair in state[ACTORS] if pair[1] != who))
    if passed := state.get(PASSED):
        run.write(PASSED, tuple(pair for pair in passed if pair[1] != who) or ABSENT)
    for unit in book.units.values():
        if unit.among:
            run.write(
                (HAD_TURN, unit.name), tuple(w for w in state[HAD_TURN, unit.name] if w != who)
            )
    # A duration that waits for this character's turn would never end.
    conditions.expire(run, lambda expiry: 0 if expiry.who == who else expiry.remaining, span)


def leave_lists(run: Transaction, gone: set[str]) -> None:
    """Takes characters out of their groups, and from among those offstage."""
    if offstage := run.state.get(OFFSTAGE):
        run.write(OFFSTAGE, tuple(who for who in offstage if who not in gone) or ABSENT)
    if groups := run.state.get(GROUPS):
        left = ((name, tuple(w for w in held if w not in gone)) for name, held in groups.items())
        run.write(GROUPS, Map(pair for pair in left if pair[1]) or ABSENT)


def restore_names(run: Transaction) -> None:
    """Ends a command: each namesake takes the plain name, which nothing else holds by now."""
    state, book = run.state, run.rules.book
    if DELETED not in state and not run.departed:
        return
    any_renewed = any(is_renewed(run, name) for name in (*state.get(DELETED, ()), *run.departed))
    run.write(DELETED, ABSENT)
    namesakes = [who for who in state[CAST] if isinstance(who, Namesake)]
    if not namesakes and not any_renewed:
        return
    keys = [CAST, ACTORS, PASSED, OFFSTAGE, GROUPS, *((HAD_TURN, name) for name in book.units)]
    keys += ((IDENTIFIER, identifier(str(who))) for who in namesakes)
    for who in (*state[CAST], book.world.name):
        keys += ((who, name) for name in (*fields.kind_of(run, who).fields, KIND, CONDITIONS, AUTO))
        for held in instances.held_by(run, who):
            keys += ((held, name) for name in (*fields.kind_of(run, held).fields, KIND))
        keys += ((who, name) for name in BELONGINGS)
    for key in keys:
        value = state.get(key, ABSENT)
        if (restored := plain((key, value))) != (key, value):
            run.write(key, ABSENT)
            run.write(*restored)
