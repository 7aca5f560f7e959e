"""Starts a game or opens a saved one, and words what its user should know about that."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from rulewright.interpreter.check.loading import load_rulebook
from rulewright.interpreter.compiler.rulebook import compile_rulebook
from rulewright.interpreter.game.actor import GUEST, Actor
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.values import show
from rulewright.interpreter.runtime.compiled_rulebook import CompiledRulebook
from rulewright.interpreter.runtime.dice_source import DiceSource, RandomDice
from rulewright.interpreter.runtime.state import OPTION, State
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.typed_values import value_of
from rulewright.interpreter.shell.words import Word
from rulewright.interpreter.source.diagnostics import RulebookError
from rulewright.interpreter.source.names import suggest
from rulewright.interpreter.source.phrases import Phrase, tr
from rulewright.interpreter.source.positions import Fragment

if TYPE_CHECKING:
    from rulewright.interpreter.game.storage.game_file import GameFile

_SAVED_RULES = Phrase("it plays by the saved rules")


def new_game(
    rules: CompiledRulebook,
    options: Mapping[str, str],
    dice: DiceSource | None = None,
    actor: Actor = GUEST,
) -> Session:
    """A fresh game, with each option's value as typed. Raises `CommandError`."""
    return Session.new(rules, _read_options(Session(rules, State(), dice), options), dice, actor)


def _read_options(session: Session, typed: Mapping[str, str]) -> dict[str, Any]:
    book, run, given = session.book, Transaction(session.rules, State(), session.dice), {}
    command = CommandContext(session, run, Outcome(""), book.declared.span)
    for name, text in typed.items():
        if not (option := book.option_called(name)):
            hint = suggest(name, book.options) or tr("this rulebook has no options")
            raise UsageError(tr("there is no option `{name}`", name=name), hint)
        word = Word(text, Fragment.typed(text).span)
        given[option.name] = value_of(command.scope, command.cast, word, option.type, option)
    return {name: command.evaluate(value) for name, value in given.items()}


def open_game(
    rulebook: Rulebook | str,
    options: Mapping[str, str],
    file: str | None = None,
    seed: int | None = None,
    dice: DiceSource | None = None,
    actor: Actor = GUEST,
) -> tuple[Session, list[str]]:
    """The session, and notes for its user. Raises `RulewrightError`.

    Unless `dice` are given they are random, from `seed`.
    """
    if file is None:
        session = new_game(_rules(rulebook), options, dice or RandomDice(seed), actor)
        session.rulebook_to_reload, session.seed = session.book.bundle.path, seed
        return session, []
    session, saved, notes = _open_file(rulebook, options, file)
    # The same seed must not bring back the dice of the last sitting.
    moved_on = f"{seed}/{saved.saves}" if seed is not None and saved.saves else seed
    session.dice, session.actor, session.seed = dice or RandomDice(moved_on), actor, seed
    return session, notes


def _rules(rulebook: Rulebook | str) -> CompiledRulebook:
    return compile_rulebook(load_rulebook(rulebook) if isinstance(rulebook, str) else rulebook)


def _open_file(
    rulebook: Rulebook | str, options: Mapping[str, str], name: str
) -> tuple[Session, GameFile, list[str]]:
    from rulewright.interpreter.game.storage.game_file import GameFile
    from rulewright.interpreter.game.storage.saved_records import same_text

    reference = rulebook if isinstance(rulebook, str) else rulebook.bundle.reference
    file = GameFile(name, reference)
    is_new, failure = not file.database.has_game(), ""
    try:
        file.on_disk = _rules(rulebook)
    except RulebookError as error:
        if is_new:
            raise
        failure = error.diagnostics[0].message
    if is_new and file.on_disk:
        file.create(file.on_disk, new_game(file.on_disk, options).state)
    state = file.read()
    session = Session(file.rules_at(file.position), state)
    session.history = file
    session.rulebook_to_reload = file.on_disk.book.bundle.path if file.on_disk else reference
    _require_same_options(session, options)
    notes = []
    if not (file.on_disk and same_text(session.book.bundle, file.on_disk.book.bundle)):
        notes.append(_difference(session, reference, file.on_disk, failure))
    if file.database.is_read_only():
        notes.append(
            tr("`{name}` is read-only, so you can look at the game but not play on", name=name)
        )
    return session, file, notes


def _require_same_options(session: Session, options: Mapping[str, str]) -> None:
    for name, value in _read_options(session, options).items():
        if value != (fixed := session.state[OPTION, name]):
            message = tr(
                "this game began with {name}={fixed}, and its options are fixed",
                name=name,
                fixed=show(fixed),
            )
            raise UsageError(
                message, tr("leave out the option {name}, or start a new game", name=name)
            )


def _difference(
    session: Session, reference: str, on_disk: CompiledRulebook | None, failure: str
) -> str:
    if on_disk is None:
        return tr(
            "this game's rulebook has changed or gone ({failure}); {saved_rules}",
            failure=failure,
            saved_rules=_SAVED_RULES,
        )
    name = session.book.name
    how = (
        tr("has changed, and differs from")
        if on_disk.book.name == name
        else tr("differs from `{name}`,", name=name)
    )
    return tr(
        "`{text}` {how} the rulebook saved in this game; {saved_rules} until you `reload`",
        text=reference,
        how=how,
        saved_rules=_SAVED_RULES,
    )
