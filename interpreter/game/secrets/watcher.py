"""Hooks that follow secrets through the rules, for a `WatchedRun`. Play compiles without them.

Whatever is worked out from a secret is secret. Which way a test went is not, so "hit" is told and
the number that it took is not; but the notes under such a test are left out.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from rulewright.interpreter.compiler import fields
from rulewright.interpreter.compiler.closures import VARIES, local, value_of
from rulewright.interpreter.compiler.messages import remembering
from rulewright.interpreter.compiler.rulebook import compile_rulebook
from rulewright.interpreter.game.secrets.open_workings import note_working
from rulewright.interpreter.game.secrets.reveals import ALL, characters_in
from rulewright.interpreter.game.secrets.sight import UNKNOWN, Sight
from rulewright.interpreter.game.secrets.watched_run import Seen, WatchedRun
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.errors import CommandError
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import WORLD, Body, Formula, Moment, Procedure
from rulewright.interpreter.model.types import TEXT, Tag
from rulewright.interpreter.runtime.compiled_rulebook import (
    Closure,
    CompiledRulebook,
    Frame,
    Hooks,
    Invoke,
)
from rulewright.interpreter.runtime.dice_source import Throw
from rulewright.interpreter.runtime.events import Message
from rulewright.interpreter.runtime.state import CONDITIONS

# These give one of the values that they were given, or put them together as they are.
_PASSING = (ir.Local, ir.Call, ir.Present, ir.Ask)
_BUILDING = (Op.LIST, Op.RECORD, Op.MAP, Op.CONCATENATE, Op.MERGE)
_WORDING = (Op.TEXT, Op.JOIN, Op.CONCATENATE)
_OF_CONDITIONS = (Moment.BEFORE_APPLIED, Moment.APPLIED, Moment.REMOVED)


def watched(rules: CompiledRulebook) -> CompiledRulebook:
    return rules.linked(_compile_watched)[None]


def _compile_watched(rules: CompiledRulebook, _: None) -> CompiledRulebook:
    return compile_rulebook(rules.book, hooks=Watcher(rules.book))


class Watcher(Hooks):
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self._constants: dict[ir.Expression, Any] = {}

    def expression(self, node: ir.Expression, closure: Closure) -> Closure:
        if (known := value_of(closure)) is not VARIES:
            self._constants[node] = known
            return closure
        if isinstance(node, ir.FieldRead):
            return closure
        rolls = isinstance(node, ir.Dice | ir.Roll | ir.Deal | ir.Lookup)
        if isinstance(node, ir.Call) and _is_announced(node.procedure):
            return _announcing(node, closure)
        reword = None
        if isinstance(node, ir.Operation) and node.type == TEXT and node.operator in _WORDING:
            reword = self._rewording(node)

        def watch(run: WatchedRun, frame: Frame) -> Any:
            start, thrown = len(run.seen), len(run.throws)
            value = closure(run, frame)
            inner, throws = run.seen[start:], run.throws[thrown:]
            if reword:
                value, is_secret = reword(run, value, start), False
            else:
                is_secret = _is_secret(run, node, inner, value)
            if rolls and throws and not is_secret and run.are_dice_open:
                run.open_throws |= {t: t for t in throws if t not in run.open_throws}
            elif is_secret or (rolls and throws):
                is_rolled = bool(rolls and throws) or any(
                    run.marks.is_rolled(v) for _, v, _ in inner
                )
                value, is_secret = run.marks.marked(value, is_rolled), True
            if isinstance(node, ir.New):
                run.close(throws)
            note_working(run, node, inner, value, is_secret)
            run.seen[start:] = [(node, value, is_secret := is_secret or value in run.marks)]
            if is_secret or (isinstance(value, str) and run.marks.inside(value)):
                run.touch_secret()
            return value

        return watch

    def _rewording(self, node: ir.Operation) -> Callable[[WatchedRun, str, int], str]:
        build = remembering(node, node.operator.given(node.detail))

        def rebuild(*parts: Any) -> str:
            return UNKNOWN if node.operator is Op.JOIN and parts[0] is UNKNOWN else build(*parts)

        def reword(run: WatchedRun, text: str, start: int) -> str:
            found = {part: value for part, value, _ in run.seen[start:]}
            parts = [found[p] if p in found else self._constants[p] for p in node.operands]
            return run.marks.built(text, rebuild, run.with_unmarkable(parts, start))

        return reword

    def read(
        self, node: ir.FieldRead, who: Closure, compile: Callable[[Closure], Closure]
    ) -> Closure:
        read, name = compile(local(0)), node.field.name

        def watch(run: WatchedRun, frame: Frame) -> Any:
            start, sight = len(run.seen), run.sight
            owner = who(run, frame)
            touches, effects = run.touches, run.private_effects
            value = read(run, [owner])
            # What a formula reads is its own affair: the field says who sees its value.
            run.touches = touches
            modifying = fields.modifying(run, owner, name) if node.aspect is ir.Aspect.VALUE else ()
            run.private_effects += any(
                not sight.sees_condition(owner, c.name) for c, _ in modifying
            )
            audience = sight.field_audience(owner, name)
            is_kept = not sight.allows(owner, audience)
            is_secret = is_kept or (run.private_effects > effects and sight.knows(owner))
            value = run.marks.marked(value) if is_secret else run.marks.unmarked(value)
            run.seen[start:] = [(node, value, is_secret)]
            if is_secret:
                run.touch_secret(is_kept and audience in ("gm", "owner") and _is_own(sight, owner))
            return value

        return watch

    def formula(self, formula: Formula, closure: Closure) -> Closure:
        if value_of(closure) is not VARIES:
            return closure

        def watch(run: WatchedRun, frame: Frame) -> Any:
            start = len(run.seen)
            value = closure(run, frame)
            if isinstance(value, Message):
                value = value._replace(values=run.with_unmarkable(value.values, start))
            del run.seen[start:]
            return value

        return watch

    def statement(self, node: ir.Statement, closure: Closure) -> Closure:
        audience = node.visible if isinstance(node, ir.Say) else ""
        places = ir.places_of(node)

        def watch(run: WatchedRun, frame: Frame) -> Any:
            outer, thrown = (run.setting, run.touches_before, run.seen), len(run.throws)
            run.touches_before, run.seen = run.touches, []
            run.setting = run.setting._replace(audience=audience)
            try:
                signal = closure(run, frame)
                if places:
                    _note_stored(run, node, places, run.throws[thrown:])
                return signal
            except CommandError as error:
                run.stops.setdefault(error, _is_in_plain_sight(run, places))
                raise
            finally:
                run.setting, run.touches_before, run.seen = outer

        return watch

    def call(self, procedure: Procedure, invoke: Invoke) -> Invoke:
        parameters = procedure.parameters.values()
        are_open = [each.declared.visible == ALL for each in parameters]
        audience = procedure.declared.visible if procedure.private else ""
        if not any(are_open) and audience in ("", ALL):
            return invoke

        def watch(run: WatchedRun, values: list[Any]) -> Any:
            outer, unmarked = run.setting, run.marks.unmarked
            subject = next(characters_in(values, (p.type for p in parameters)), outer.subject)
            if audience and not (run.shows_dice or run.sight.allows(subject or WORLD, audience)):
                run.setting = outer._replace(is_working_veiled=True)
            pairs = zip(values, are_open, strict=True)
            try:
                return invoke(run, [unmarked(v) if is_open else v for v, is_open in pairs])
            finally:
                run.setting = outer

        return watch

    def body(self, body: Body, compile: Callable[[ir.Block], Closure]) -> Closure:
        closure, is_seen = compile(body.statements), self._test_of(body)
        given = sorted(body.given, key=lambda variable: variable.name != "self")
        types = [variable.type for variable in given]

        def watch(run: WatchedRun, frame: Frame) -> Any:
            outer = run.setting
            named = characters_in((frame[variable.slot] for variable in given), types)
            subject = next(named, outer.subject)
            is_veiled = outer.is_veiled or not is_seen(run.sight, subject or WORLD)
            run.setting = outer._replace(subject=subject, is_veiled=is_veiled)
            try:
                return closure(run, frame)
            finally:
                run.setting = outer

        return watch

    def _test_of(self, body: Body) -> Callable[[Sight, str], bool]:
        """The rules of a secret condition, or of a state that is kept secret, are secret too."""
        for trigger in self.book.trigger_events():
            if trigger.body is body:
                held = trigger.feature or trigger.condition
                if held or trigger.event in _OF_CONDITIONS:
                    name = held.name if held else trigger.subject
                    return lambda sight, who: sight.sees_condition(who, name)
        for kind in (*self.book.kinds.values(), self.book.world):
            for field in kind.fields.values():
                if any(transition.body is body for transition in field.transitions):
                    return _unless_kept(field.name, kind is self.book.world)
        return lambda sight, who: True


def _is_announced(procedure: Procedure) -> bool:
    return procedure.private and procedure.declared.visible == ALL


def _announcing(node: ir.Call, closure: Closure) -> Closure:
    """The result is told at the table, whatever it was worked out from."""

    def watch(run: WatchedRun, frame: Frame) -> Any:
        start, touches = len(run.seen), run.touches
        value = run.marks.unmarked(closure(run, frame))
        run.seen[start:], run.touches = [(node, value, False)], touches
        return value

    return watch


def _unless_kept(name: str, is_worlds: bool) -> Callable[[Sight, str], bool]:
    def is_seen(sight: Sight, who: str) -> bool:
        who = WORLD if is_worlds else who
        return sight.field_audience(who, name) not in ("gm", "owner") or sight.sees_field(who, name)

    return is_seen


def _is_own(sight: Sight, owner: str) -> bool:
    """A stranger's instance is unknown only as the rest of the stranger is."""
    return "." not in owner or sight.knows(owner)


def _is_secret(run: WatchedRun, node: ir.Expression, inner: Seen, value: Any) -> bool:
    if isinstance(node, (ir.Compare, ir.New, ir.Payment, *_PASSING)):
        return False
    if isinstance(node, ir.Has | ir.Owned | ir.IsKind):
        return _tells_of_holder(run, node, inner)
    if isinstance(node, ir.Lazy) and node.operator is ir.Logic.IF:
        return bool(inner[1:]) and inner[-1][2] and inner[-1][1] is value
    if isinstance(node, ir.Comprehension):
        return any(is_secret for part, _, is_secret in inner if part is node.clauses[0].value)
    if isinstance(node, ir.Operation) and node.operator in _BUILDING:
        return node.operator in _BUILDING[3:] and any(is_secret for *_, is_secret in inner)
    if isinstance(node, ir.Operation | ir.Total | ir.Dice | ir.Roll | ir.Deal):
        return any(is_secret or run.marks.inside(part) for _, part, is_secret in inner)
    return any(is_secret for *_, is_secret in inner)


def _tells_of_holder(run: WatchedRun, node: ir.Has | ir.Owned | ir.IsKind, inner: Seen) -> bool:
    who = next((value for part, value, _ in inner if part is node.who), None)
    who = node.who.value if isinstance(node.who, ir.Constant) else who
    sight = run.sight
    if not isinstance(node, ir.Has):
        return not sight.knows(who or WORLD)
    if not who:
        return False
    if node.who.type.tag is Tag.INSTANCE:
        return not (sight.knows(who) and sight.sees_condition(who, node.who.type.name))
    held = [each.name for each in run.state.get((who, CONDITIONS), ())]
    names = [node.condition.name] if node.condition else held
    unseen = [name for name in names if not sight.sees_condition(who, name)]
    # Were absence to count, all that tests for a rare secret would be veiled from everyone.
    if any(name in held and sight.condition_audience(who, name) for name in unseen):
        run.touch_secret(is_confidence=True)
    has_figures = node.type.tag is not Tag.BOOL
    return bool(unseen) or (has_figures and not sight.knows(who))


def _are_seen(run: WatchedRun, places: tuple[ir.Expression, ...]) -> Iterator[bool]:
    """Of each field that a statement stores into."""
    found = {part: value for part, value, _ in run.seen}
    for root in map(ir.root_of, places):
        if isinstance(root, ir.FieldRead | ir.ChosenField):
            who = root.who.value if isinstance(root.who, ir.Constant) else found.get(root.who)  # type: ignore[arg-type]
            reads = ir.roots_of(root)
            names = (read.field.name for read in reads if isinstance(read, ir.FieldRead))
            yield all(run.sight.sees_field(who or WORLD, name) for name in names)


def _note_stored(
    run: WatchedRun, node: ir.Statement, places: tuple[ir.Expression, ...], throws: list[Throw]
) -> None:
    seen = list(_are_seen(run, places))
    given = node.amount if isinstance(node, ir.Spend) else node.value  # type: ignore[attr-defined]
    if seen and all(seen):
        for part, value, _ in run.seen:
            if part is given:
                run.marks.land(value)
    elif seen and isinstance(node, ir.Assign) and node.operator is None:
        run.close(throws)


def _is_in_plain_sight(run: WatchedRun, places: tuple[ir.Expression, ...]) -> bool:
    """Whether all that this statement rests on may be seen, and so why it stopped."""
    if run.setting.is_veiled or run.setting.is_telling or run.touches != run.touches_before:
        return False
    named = (run.setting.subject, *(value for _, value, _ in run.seen))
    return not any(map(run.sight.is_unseen, named)) and all(_are_seen(run, places))
