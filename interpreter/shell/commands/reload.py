"""`reload`: moves a game to the edited rules, and says what that does to it."""

from __future__ import annotations

import os
from typing import Any

from rulewright.interpreter.check.loading import load_rulebook, with_added
from rulewright.interpreter.compiler import fields
from rulewright.interpreter.game.storage.saved_records import same_text
from rulewright.interpreter.model.errors import CommandError, UsageError
from rulewright.interpreter.model.symbols import WORLD, Role, find
from rulewright.interpreter.model.values import show
from rulewright.interpreter.runtime.compiled_rulebook import CompiledRulebook
from rulewright.interpreter.runtime.dice_source import ScriptedDice
from rulewright.interpreter.runtime.state import CAST, OPTION, Key, State
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.file_access import out_of_reach
from rulewright.interpreter.shell.rule_changes import loading, move_to
from rulewright.interpreter.shell.words import Line
from rulewright.interpreter.source.phrases import Phrase, tr

_REMEDY = Phrase(
    "`reload --force` goes ahead, and `undo` takes it back; "
    "what is renamed is kept if its `aliases` has the old name"
)


def reload(command: CommandContext, line: Line) -> None:
    session, run, outcome = command.session, command.run, command.outcome
    words = line.arguments("force")
    # Reading again what the user opened the game with names no new file.
    if not (outcome.actor.may_use_files if words else session.rulebook_to_reload):
        raise out_of_reach("reload", line.span)
    if words[1:]:
        hint = tr("put a name that has spaces in quotes")
        raise UsageError(tr("`reload` takes one rulebook at most"), hint, words[1].span)
    old = run.rules
    with loading("reload"):
        book = load_rulebook(
            os.path.expanduser(words[0].text) if words else session.rulebook_to_reload
        )
    if same_text(book.bundle, old.book.bundle):
        outcome.set_headline(tr("the rules have not changed"))
        return
    with loading(tr("reload with this game's packs, which `pack --remove NAME` takes out")):
        book = with_added(book, old.book.bundle.added)
    earlier = _worked_out(old, run.state)
    losses = move_to(command, book, line.flag("force") is not None, _REMEDY)
    # The report covers everyone, whether or not the players have met them.
    outcome.result, outcome.secret = book.name, True
    title = tr("the edited {title}", title=book.title) if book.name == old.book.name else book.title
    outcome.set_headline(tr("reloaded: the game now plays by {title}", title=title))
    for loss in losses:
        outcome.add_message(tr("lost: {loss}", loss=loss))
    for key, value in _worked_out(run.rules, run.state).items():
        if earlier.get(key, value) != value:
            figure = tr("{who}'s {field}", who=key[0], field=key[1])
            outcome.add_message("{}: {} → {}", figure, earlier[key], value)
    outcome.notes += _kept_options(old, run)


def _worked_out(rules: CompiledRulebook, state: State) -> dict[Key, Any]:
    """What the rules make of each character, which can change though nothing stored does."""
    values: dict[Key, Any] = {}
    for who in (*state[CAST], WORLD):
        run = Transaction(rules, state, ScriptedDice(()), steps=100_000)
        for name, field in fields.kind_of(run, who).fields.items():
            try:
                if field.declared.flag("hidden"):
                    continue
                value = fields.read(run, who, name)
                if field.role is Role.DERIVED or value != state[who, name]:
                    values[who, name] = value
                if field.role is Role.RESOURCE:
                    values[who, tr("maximum {name}", name=name)] = fields.bounds(run, who, field)[1]
            except CommandError:
                continue  # a formula may hold only at times, such as for someone mounted
    return values


def _kept_options(old: CompiledRulebook, run: Transaction) -> list[str]:
    """An edited default has no effect on a game under way, which would otherwise puzzle."""
    notes = []
    for was in old.book.options.values():
        option = find(run.rules.book.options, was.name)
        if option and was.default and option.default:
            before, after = (o.value.span.text for o in (was.default, option.default))
            if before != after:
                stays = tr(
                    "the option {option} stays {state}",
                    option=option.name,
                    state=show(run.state[OPTION, option.name]),
                )
                notes.append(tr("{stays}: options are fixed when a game starts", stays=stays))
    return notes
