"""Turns a file's sheets into characters: all of them, or none and the name of the bad one."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress

from rulewright.interpreter.compiler import characters, fields, machines, triggers
from rulewright.interpreter.compiler.lifecycle import require_invariants
from rulewright.interpreter.model.errors import CommandError, UsageError
from rulewright.interpreter.model.operators import require_size
from rulewright.interpreter.model.symbols import Field, Kind, Moment, Preset, Role
from rulewright.interpreter.model.values import show
from rulewright.interpreter.runtime import state
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.names import listing
from rulewright.interpreter.source.phrases import series, tr
from rulewright.interpreter.tools.exchange import world_and_clock
from rulewright.interpreter.tools.exchange.character_builder import (
    CharacterBuilder,
    convert,
    read_holdings,
    read_values,
    store_given,
)
from rulewright.interpreter.tools.exchange.grouping import Grouping
from rulewright.interpreter.tools.exchange.labels import Labels, lacking
from rulewright.interpreter.tools.exchange.sheet import (
    GAME_LABELS,
    KIND,
    NAME,
    Remarks,
    Sheet,
    shortened,
)
from rulewright.interpreter.tools.exchange.values import ValueReader

# A command's budget is for one action; an import is an `add` for each character.
STEPS_EACH = 2_000
_MOST_NAMED = 10


class Importer:
    """Everyone is named before any value is read, so that they may refer to one another."""

    def __init__(self, run: Transaction, labels: Labels, remarks: Remarks, source: str) -> None:
        self.run = run
        self.labels = labels
        self.remarks = remarks
        self.source = source
        self.newcomers: dict[str, CharacterBuilder] = {}
        self._lacks_world = False

    def admit(
        self, sheets: list[Sheet], asked: Kind | Preset | None, converts: bool, world: bool | None
    ) -> list[str]:
        """`world` is whether to take the file's world and clock; None leaves it to the game."""
        run, reader = self.run, ValueReader(self.run, self.labels, self.remarks)
        run.steps += STEPS_EACH * len(sheets)
        waiting = [CharacterBuilder(sheet, self.labels) for sheet in sheets]
        unsorted = [n for n in waiting if not self.labels.sort(n.own_text(KIND)) and _may_be_any(n)]
        if unsorted and not asked:
            labels = {given.label for newcomer in unsorted for given in newcomer.sheet.values}
            usual: Kind | Preset | None = self.labels.only_kind_for(labels)
        else:
            usual = asked
        game = {g.label: g.raw for sheet in sheets for g in sheet.values if g.label in GAME_LABELS}
        earlier = run.state[state.CAST]
        require_size(len(earlier) + len(waiting))
        self._each(waiting, lambda newcomer: self._introduce(newcomer, asked, usual))
        run.write(state.CAST, (*earlier, *self.newcomers))
        self._each(waiting, lambda newcomer: read_holdings(newcomer, reader))
        grouping = Grouping(run)
        self._each(waiting, lambda newcomer: read_values(newcomer, reader, grouping))
        grouping.write()
        if offstage := [newcomer.who for newcomer in waiting if newcomer.is_offstage]:
            run.write(state.OFFSTAGE, (*run.state.get(state.OFFSTAGE, ()), *offstage))
        if converts:
            self._each(waiting, lambda newcomer: convert(newcomer, reader))
        self._each(waiting, lambda newcomer: store_given(newcomer, run))
        if game:
            self._lacks_world = world_and_clock.bring(reader, game, world, is_new=not earlier)
        self._each(waiting, self._fill_in)
        if game:
            world_and_clock.require_in_bounds(run)
        self._each(waiting, self._keep_in_bounds)
        machines.settle(run)
        self._each(waiting, self._announce)
        self._require_invariants(waiting)
        run.steps = max(run.steps, limits.STEPS + STEPS_EACH * len(sheets))
        return list(self.newcomers)

    def _each(
        self, newcomers: list[CharacterBuilder], step: Callable[[CharacterBuilder], None]
    ) -> None:
        """Goes on past a bad sheet, so that several can be mended at once."""
        errors: list[CommandError] = []
        for newcomer in newcomers:
            try:
                step(newcomer)
            except CommandError as error:
                errors.append(self._placed(error, newcomer))
                if error.kind == "error" or len(errors) == _MOST_NAMED:
                    break
        if errors:
            first = errors[0]
            first.message = series((error.message for error in errors), "\n")
            first.hint = series(filter(None, (first.hint, tr("nothing was imported"))), "; ")
            raise first

    def _placed(self, error: CommandError, newcomer: CharacterBuilder) -> CommandError:
        name = shortened(newcomer.who or newcomer.own_text(NAME))
        place = series(filter(None, (self.source, newcomer.sheet.place)))
        error.message = series((place, f" ({name})" if name else "", ": ", error.message), "")
        error.span = error.span or newcomer.sheet.span
        return error

    def _introduce(
        self, newcomer: CharacterBuilder, asked: Kind | Preset | None, usual: Kind | Preset | None
    ) -> None:
        sort = self._sort_of(newcomer, asked) or usual
        assert sort
        newcomer.kind = _kind_of(sort)
        newcomer.preset = sort if isinstance(sort, Preset) else None
        name = _tidy(newcomer.own_text(NAME)) or characters.free_name(self.run, sort.name)
        if (written := newcomer.own_text(NAME)) and written != name:
            self.remarks.add(tr("odd spaces or invisible marks were tidied in the name"), name)
        if earlier := self.newcomers.get(name):
            raise UsageError(
                tr("{place} has the same name", place=earlier.sheet.place), tr("rename one of them")
            )
        if characters.is_taken(self.run, name):
            raise UsageError(
                tr("the name {name} is taken", name=name), tr("rename them in the file")
            )
        # `introduce` copies the cast each time, so `admit` writes it once, when all are named.
        self.run.write(state.CAST, ())
        newcomer.who = characters.introduce(self.run, newcomer.kind, name, None)
        self.newcomers[newcomer.who] = newcomer

    def _sort_of(
        self, newcomer: CharacterBuilder, asked: Kind | Preset | None
    ) -> Kind | Preset | None:
        if not (word := newcomer.own_text(KIND)):
            return None
        written = self.labels.sort(word)
        if written is None and asked is None and not newcomer.sheet.lenient:
            raise self.labels.no_such_sort(word)
        if written is None:
            self.remarks.not_taken(word, tr("there is no such kind"))
        elif asked and isinstance(written, Kind) and _kind_of(asked).is_a(written):
            return asked
        elif asked and asked is not written:
            self.remarks.add(
                tr("the file's own kind was used in place of `--as`"), f"`{written.name}`"
            )
        return written

    def _fill_in(self, first: CharacterBuilder) -> None:
        """A starting value may read another newcomer's, who is then filled in first."""
        pending = {first.who: first}
        while pending:
            newcomer = next(reversed(pending.values()))
            try:
                self._fill_in_one(newcomer)
                pending.popitem()
            except state.Unset as unset:
                if (owner := unset.key[0]) in pending or owner not in self.newcomers:
                    message = tr(
                        "`{key}` of {owner} is needed before it can be worked out",
                        key=unset.key[1],
                        owner=owner,
                    )
                    raise UsageError(message, tr("give it in the file")) from None
                pending[owner] = self.newcomers[owner]

    def _fill_in_one(self, newcomer: CharacterBuilder) -> None:
        run, given = self.run, newcomer.settings
        for field, _, maximum in newcomer.maximums:
            if field.sets and maximum.isdecimal():
                given.setdefault((field.sets, None), int(maximum))
        newcomer.settings = characters.with_preset(run, newcomer.kind, newcomer.preset, given)
        newcomer.unequipped, newcomer.preset = newcomer.preset or newcomer.unequipped, None
        if missing := lacking(newcomer.kind, {name for name, _ in newcomer.settings}):
            lacks = {"kind": newcomer.kind.type.phrase, "names": listing(missing, "and")}
            if missing[1:]:
                message = tr("{kind} needs {names}, which have no default", **lacks)
                raise UsageError(message, tr("give them in the file"))
            message = tr("{kind} needs {names}, which has no default", **lacks)
            raise UsageError(message, tr("give it in the file"))
        settings = [(name, key, value) for (name, key), value in newcomer.settings.items()]
        # The starting values of a character and of their instances may each read the other's.
        with suppress(state.Unset):
            self._fill_in_instances(newcomer)
        characters.fill_in(run, newcomer.who, newcomer.kind, settings, newcomer.in_play)
        self._fill_in_instances(newcomer)
        if not newcomer.in_play:
            characters.equip(run, newcomer.who, newcomer.unequipped, (), settings, None)

    def _fill_in_instances(self, newcomer: CharacterBuilder) -> None:
        for name in newcomer.instances:
            kind = fields.kind_of(self.run, name)
            characters.fill_in(self.run, name, kind, (), newcomer.in_play)

    def _keep_in_bounds(self, newcomer: CharacterBuilder) -> None:
        run, who = self.run, newcomer.who
        for name in newcomer.instances:
            for field in fields.kind_of(run, name).with_role(Role.RESOURCE):
                self._keep_within(name, field, run.state[name, field.name])
        for field in newcomer.kind.with_role(Role.RESOURCE):
            self._keep_within(who, field, newcomer.settings.get((field.name, None)))
        for field, label, maximum in newcomer.maximums:
            highest = fields.bounds(run, who, field)[1] if field.role is Role.RESOURCE else None
            if maximum != str(highest):
                ours = show(highest)
                self.remarks.not_taken(
                    tr("{label} max {maximum}", label=label, maximum=maximum),
                    tr("the rules give {ours}", ours=ours),
                )

    def _keep_within(self, who: str, field: Field, given: int | None) -> None:
        link = fields.linked(self.run, field)
        if given is not None and (kept := link.clamped(self.run, who, given)) != given:
            self.run.write((who, field.name), kept)
            held = tr(
                "{who}'s `{field}` {given} → {kept}",
                who=who,
                field=field.name,
                given=given,
                kept=kept,
            )
            self.remarks.add(
                tr("kept within bounds"), held + " (" + fields.why_held(field, given, kept) + ")"
            )

    def _announce(self, newcomer: CharacterBuilder) -> None:
        if not newcomer.in_play:
            for each in self.run.state.get((newcomer.who, state.CONDITIONS), ()):
                if self.run.rules.book.conditions[each.name].is_feature:
                    triggers.run_for(self.run, Moment.APPLIED, newcomer.who, each)
            for ancestor in newcomer.kind.type.lineage:
                if (newcomer.who, state.KIND) in self.run.state:
                    triggers.run_all(self.run, Moment.ADDED, ancestor, (newcomer.who,))

    def _require_invariants(self, newcomers: list[CharacterBuilder]) -> None:
        """Blames the first sheet with which the cast breaks an invariant."""
        run, cast = self.run, self.run.state[state.CAST]

        def breaks(last: int) -> bool:
            later = {newcomer.who for newcomer in newcomers[last + 1 :]}
            run.write(state.CAST, tuple(who for who in cast if who not in later))
            run.steps = limits.STEPS + STEPS_EACH * len(newcomers)
            try:
                require_invariants(run)
            except CommandError:
                return True
            return False

        try:
            require_invariants(run)
        except CommandError as error:
            if error.code != "invariant":
                raise
            blamed = newcomers[bisect_left(range(len(newcomers) - 1), True, key=breaks)]
            cure = tr("mend it in the file")
            if self._lacks_world:
                cure = tr(
                    "add `--world` to replace this game's world and clock with the file's, "
                    "or mend it in the file"
                )
            elif blamed.in_play:
                cure = tr("bring the game to where it was at the export, or mend it in the file")
            error.hint = tr("{hint}; nothing was imported", hint=cure)
            raise self._placed(error, blamed) from None


def _may_be_any(newcomer: CharacterBuilder) -> bool:
    """Another program's sheet may mean something else by `kind`."""
    return newcomer.sheet.lenient or not newcomer.own_text(KIND)


def _tidy(name: str) -> str:
    """Without the line breaks, odd spaces and invisible marks that pasting brings."""
    return re.sub(r"[^\S\u3000]", " ", re.sub("[\xad\u200b-\u200f\u2060\ufeff]", "", name))


def _kind_of(sort: Kind | Preset) -> Kind:
    return sort.kind if isinstance(sort, Preset) else sort
