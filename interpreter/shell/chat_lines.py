"""Reads a line as a dice bot in a chat does: `Ada: x3 SCHECK<={nerve} a comment`.

Only a rulebook with `shortcuts` takes these, and only where the line means nothing else.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from rulewright.interpreter.compiler.procedures import compile_arguments
from rulewright.interpreter.game.calls import call_procedure
from rulewright.interpreter.game.events import Headline, Notice
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.errors import UsageError, past_limit
from rulewright.interpreter.model.symbols import Shortcut, find
from rulewright.interpreter.model.values import show
from rulewright.interpreter.runtime.events import Question
from rulewright.interpreter.runtime.state import ABSENT, RESULT
from rulewright.interpreter.shell.commands import play
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.typed_values import inferred
from rulewright.interpreter.shell.words import Line, Word, quote
from rulewright.interpreter.source.names import NAME, identifier, listing, normal, suggest
from rulewright.interpreter.source.phrases import Verbatim, tr
from rulewright.interpreter.source.positions import Fragment, Span
from rulewright.interpreter.syntax.chat_patterns import plain
from rulewright.interpreter.syntax.line_patterns import HOLE

_MOST_REPEATS = 100
_REPEAT = re.compile(r"(s?)(?:x|rep|repeat)([0-9]{1,9})", re.IGNORECASE)
_DICE = re.compile(r"[0-9]*+d[0-9]", re.IGNORECASE)
_CHANGE = re.compile(r":([^-+=]++)([-+=])(.+)")
_FIRST_NAME = re.compile(NAME)


class ChatLine(NamedTuple):
    """`text` is `head` folded, and without the S that makes it secret."""

    speaker: Word | None
    times: int | None
    is_secret: bool
    head: Word
    text: str
    comment: list[Word]


def read_chat(command: CommandContext, line: Line) -> ChatLine | None:
    if not command.book.shortcuts:
        return None
    words, speaker = list(line.words), None
    if words[1:] and (name := words[0].text.rstrip(":：")) and command.cast.meant(name):
        speaker = words.pop(0)._replace(text=name)
    repeat = _REPEAT.fullmatch(plain(words[0].text)) if words[1:] else None
    if repeat and _is_taken(command, repeat[0]):
        return None
    head, *comment = words[1:] if repeat else words
    whole = plain(head.text)
    if head.is_quoted or _is_taken(command, whole):
        return None
    for text in dict.fromkeys((whole, whole[1:] if whole[:1] in "sS" else whole)):
        is_secret = text != whole or bool(repeat and repeat[1])
        # Bare dice are an expression, and a plain word after them is more likely a slip.
        is_marked = bool(speaker or repeat or is_secret or HOLE.search(text)) or (
            bool(comment) and not plain(comment[0].text[:1]).isascii()
        )
        is_known = any(each.pattern.opens(text) for each in command.book.shortcuts.values())
        if is_known or _CHANGE.fullmatch(text) or (is_marked and _DICE.match(text)):
            return ChatLine(speaker, repeat and int(repeat[2]), is_secret, head, text, comment)
    return None


def _is_taken(command: CommandContext, text: str) -> bool:
    """Whether it starts with a name that the rulebook or the game has a use for."""
    book, found = command.book, _FIRST_NAME.match(text)
    name = normal(found[0]) if found else ""
    declared = (book.procedures, book.enums_by_member, book.tables, book.kinds, book.presets)
    is_in_game = command.scope.variable(name) or command.cast.named(name, exactly=True)
    return bool(name and (is_in_game or any(name in each for each in declared)))


def play_chat(command: CommandContext, chat: ChatLine) -> None:
    outcome = command.outcome
    if chat.comment and plain(chat.comment[0].text)[:1] in "<>=+-*/":
        message = tr("a space ends `{text}`, and the rest would be a comment", text=chat.head.text)
        raise UsageError(message, tr("write it with no spaces"), chat.comment[0].span)
    if chat.times is not None and not 0 < chat.times <= _MOST_REPEATS:
        raise past_limit(tr("the repeat is"), _MOST_REPEATS, "times")
    act = _action(command, chat)
    outcome.secret |= chat.is_secret
    if chat.comment:
        comment = chat.comment[0].span.to(chat.comment[-1].span)
        outcome.add_message("{}", Verbatim(comment.text))
    if chat.times is None:
        return act()
    results = []
    for _ in range(chat.times):
        own = command.outcome = Outcome(outcome.line, outcome.actor)
        act()
        results.append(own.result)
        outcome.events += (Notice(e.message) if isinstance(e, Headline) else e for e in own.events)
    command.outcome, outcome.command, outcome.result = outcome, own.command, tuple(results)
    if own.command == "call":
        command.run.write(RESULT, (types.list_of(command.run.state[RESULT][0]), outcome.result))
    outcome.set_headline("{} × {}", Verbatim(chat.head.text), chat.times)


def _action(command: CommandContext, chat: ChatLine) -> Callable[[], None]:
    span, change = chat.head.span, _CHANGE.fullmatch(chat.text)
    wanted = [*HOLE.findall(chat.text), *([change[1]] if change else ())]
    who = _speaker(command, chat, wanted[0]) if wanted else ""

    def filled(text: str) -> str:
        return HOLE.sub(lambda name: _figure(command, who, name[1], span), text)

    if change:
        sign = "=" if change[2] == "=" else f"{change[2]}="
        statement = f"{_place(command, who, change[1], span)} {sign} {filled(change[3])}"
        return lambda: play.code(command, Fragment.typed(statement).span)
    text = filled(chat.text)
    for shortcut in command.book.shortcuts.values():
        if (sums := shortcut.pattern.match(text)) is not None:
            # Dice bots round a division down.
            code = (Fragment.typed(each.replace("/", "//")).span for each in sums)
            values = [command.evaluate(inferred(command.scope, c)) for c in code]
            return lambda: _call(command, shortcut, values)
    if _DICE.match(text):
        dice = Word(text, Fragment.typed(text).span)
        command.outcome.command = command.outcome.command or "roll"
        return lambda: play.roll(command, Line([dice, dice], []))
    near = (name for name, each in command.book.shortcuts.items() if each.pattern.opens(text))
    hint = tr("write it as {names}", names=listing(near))
    raise UsageError(tr("`{text}` fits no shortcut", text=chat.head.text), hint, span)


def _call(command: CommandContext, shortcut: Shortcut, values: list[int]) -> None:
    formula, run = shortcut.call, command.run
    assert formula
    call = formula.value
    assert isinstance(call, ir.Call)
    gather = compile_arguments(run.rules, call.procedure.parameters, call.arguments)
    frame = [*values, *[None] * (formula.frame_size - len(values))]
    call_procedure(run, command.outcome, call, run.rules.hooks.formula(formula, gather)(run, frame))


def _speaker(command: CommandContext, chat: ChatLine, figure: str) -> str:
    """The one named, or the only one on stage; otherwise the GM is asked."""
    cast, span = command.cast, chat.head.span
    if chat.speaker:
        return cast.require(chat.speaker.text, chat.speaker.span)
    present = tuple(cast.group("all") or ())
    if len(present) == 1:
        return present[0]
    asked = tr("Whose {text}?", text=figure)
    question = Question(None, asked, present, None, types.optional(types.ANY_CHARACTER))
    if present and (who := command.run.answer(question)):
        return str(who)
    hint = tr("put the character first, as in `NAME: {text}`", text=chat.head.text)
    raise UsageError(tr("it is not clear whose {text} is meant", text=figure), hint, span)


def _place(command: CommandContext, who: str, name: str, span: Span) -> str:
    """The code for a field of the speaker's, or for an entry that one of their maps holds."""
    cast = command.cast
    fields = cast.kind_of(who).fields
    if field := find(fields, normal(name)):
        return f"{identifier(who)}.{field.name}"
    for field in fields.values():
        key = cast.known_name(field, name) if field.type.tag is types.Tag.MAP else None
        held = cast.state.get((who, field.name), ABSENT)
        if key and (field.missing or (held is not ABSENT and key in held)):
            return f"{identifier(who)}.{field.name}[{quote(key, always=True)}]"
    message = tr("{who} has no `{text}` on the sheet", who=who, text=name)
    raise UsageError(message, suggest(name, fields, tr("type the number instead")), span)


def _figure(command: CommandContext, who: str, name: str, span: Span) -> str:
    code = Fragment.typed(_place(command, who, name, span)).span
    text = show(command.evaluate(inferred(command.scope, code)))
    return text if text.isalnum() else f"({text})"
