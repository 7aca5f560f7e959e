"""Matches typed words to the parameters of a procedure."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import zip_longest

from rulewright.interpreter.check.listener import mention
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.check.translated_names import key_of
from rulewright.interpreter.compiler.instances import which_one
from rulewright.interpreter.game.cast import Cast
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.errors import CommandError, Refused, UsageError
from rulewright.interpreter.model.symbols import THIS, Procedure, Value, find
from rulewright.interpreter.model.types import BOOL, TEXT, Tag, Type
from rulewright.interpreter.runtime.state import CONDITIONS
from rulewright.interpreter.shell.map_entries import trailing_map
from rulewright.interpreter.shell.several import group_meant
from rulewright.interpreter.shell.typed_values import (
    _plain_value,
    are_holders,
    member_called,
    value_of,
)
from rulewright.interpreter.shell.words import Word, close_up, quote, split_words
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import counted, listing, normal, suggest
from rulewright.interpreter.source.phrases import series, term, tr, typed_term
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax.characters import fold


def signature(procedure: Procedure) -> str:
    """How a procedure is called at the table: `strike ATTACKER TARGET [bonus=0]`."""
    return series(
        [typed_term(procedure.name, "procedure"), *map(usage_word, procedure.parameters.values())],
        " ",
    )


def usage_word(parameter: Value) -> str:
    if parameter.name == THIS and parameter.type.tag is Tag.INSTANCE:
        return tr("HOLDER")
    context = key_of(parameter)[0]
    if not parameter.default:
        return typed_term(parameter.name, context, parameter.name.upper())
    name = typed_term(parameter.name, context)
    default = parameter.declared.text("default") or "..."
    shown = term(default, "word") if default in ("true", "false", "none") else default
    return tr("[{name}={default}]", name=name, default=shown)


def call_of(
    scope: Scope, cast: Cast, procedure: Procedure, words: list[Word], span: Span
) -> ir.Call:
    """The call that `strike Ada Bor bonus=2` stands for; `words` follow the procedure's name."""
    procedure = _as_granted(scope, cast, procedure, words)
    parameters, usage = procedure.parameters, partial(_usage, procedure)
    words, given = trailing_map(procedure, close_up(words))
    unnamed = []
    for word in parted_at_commas(words, parameters, list(parameters.values())):
        name, value = word.split_name() or (None, word)
        parameter = name and mention(name.span, find(parameters, normal(name.text)))
        if name and parameter:
            if parameter.name in given:
                raise UsageError(
                    tr("`{parameter}` is given twice", parameter=parameter.name), usage(), word.span
                )
            given[parameter.name] = value
        elif name and not word.is_quoted:
            message = tr(
                "`{procedure}` has no parameter `{text}`", procedure=procedure.name, text=name.text
            )
            raise UsageError(message, suggest(name.text, parameters, usage()), name.span)
        else:
            unnamed.append(word)
    free = [parameter for name, parameter in parameters.items() if name not in given]
    _join_names(scope, cast, unnamed, free)
    _split_joined(unnamed, free)
    for word in unnamed:
        if not free:
            message = tr(
                "`{procedure}` takes {count} at most",
                procedure=procedure.name,
                count=counted(len(parameters), "argument"),
            )
            raise UsageError(
                message, tr("{usage}; quote a value that has spaces", usage=usage()), word.span
            )
        taker, value = _placed(scope, cast, word, free)
        given[taker.name] = value
        free.remove(taker)
    if missing := [term(each.name, key_of(each)[0]) for each in free if not each.default]:
        raise UsageError(
            tr(
                "`{procedure}` needs {names}",
                procedure=procedure.name,
                names=listing(missing, "and"),
            ),
            usage(),
            span,
        )
    arguments = tuple(
        ir.Argument(name, value_of(scope, cast, word, parameters[name].type, parameters[name]))
        for name, word in sorted(given.items(), key=lambda pair: pair[1].span.start)
    )
    return ir.Call(span, procedure.result, procedure, arguments)


def _usage(procedure: Procedure) -> str:
    return tr("usage: {usage}", usage=signature(procedure))


def _placed(scope: Scope, cast: Cast, word: Word, free: list[Value]) -> tuple[Value, Word]:
    """The next parameter; or, if that is optional and cannot take the word, the one that can."""
    first = free[0]
    if not first.default or word.is_quoted:
        return first, word
    takers = [(each, value) for each in free if (value := _as_taken_by(scope, cast, word, each))]
    if not takers or can_take(scope, cast, word, first):
        return first, word
    if takers[1:]:
        message = tr(
            "`{text}` could be for {names}",
            text=word.text,
            names=listing((each.name for each, _ in takers)),
        )
        hint = tr(
            "write {names}",
            names=listing((f"{each.name}={quote(value.text)}" for each, value in takers)),
        )
        raise UsageError(message, hint, word.span, "ambiguous-name")
    return takers[0]


def _as_taken_by(scope: Scope, cast: Cast, word: Word, parameter: Value) -> Word | None:
    """A flag takes its own name, and any other parameter only the names that it knows."""
    type = parameter.type.present
    if type == BOOL:
        return Word("true", word.span) if find({parameter.name: parameter}, word.text) else None
    if type.tag is Tag.ENUM:
        return word if member_called(scope, type, word.text) else None
    if type.tag is Tag.KIND:
        return word if cast.meant(word.text) else None
    return word if type == TEXT and cast.known_name(parameter, word.text) else None


def can_take(scope: Scope, cast: Cast, word: Word, parameter: Value) -> bool:
    try:
        value_of(scope, cast, word, parameter.type, parameter)
    except (CommandError, Mistake):
        scope.problems.clear()
        return False
    return True


def _join_names(scope: Scope, cast: Cast, words: list[Word], in_order: list[Value]) -> None:
    """`Ada, Bor` is one list, where the next parameter could have no use for Bor."""
    for place, (parameter, following) in enumerate(zip_longest(in_order, in_order[1:])):
        while parameter.type.present.tag is Tag.KIND and words[place + 1 :]:
            first, second = words[place : place + 2]
            gap = fold(first.span.fragment.text[first.span.end : second.span.start])
            if gap.strip() != "," or not (cast.meant(second.text) or group_meant(cast, second)):
                break
            if following and following.type == TEXT and following.names and words[place + 2 :]:
                is_wanted = cast.known_name(following, second.text) is not None
            else:
                is_wanted = bool(following) and can_take(scope, cast, second, following)
            if is_wanted:
                break
            joined = Word(f"{first.text},{second.text}", first.span.to(second.span))
            words[place : place + 2] = [joined]


def _split_joined(words: list[Word], in_order: list[Value]) -> None:
    """Makes two words of `1/1d6`, where the second parameter is `joined_by` that sign."""
    for place, parameter in enumerate(in_order[1:]):
        sign = parameter.declared.text("joined_by")
        if not sign or place >= len(words):
            continue
        word, sign = words[place], re.escape(fold(sign))
        text = fold(word.text)
        # A doubled sign, or one in brackets, is arithmetic.
        for mark in re.finditer(f"(?<=.)(?<!{sign}){sign}(?!{sign})(?=.)", text):
            if text.count("(", 0, mark.start()) == text.count(")", 0, mark.start()):
                words[place : place + 1] = word.part(0, mark.start()), word.part(mark.end())
                break


def _as_granted(scope: Scope, cast: Cast, procedure: Procedure, words: list[Word]) -> Procedure:
    """Where several features grant a procedure of one name, what the holder has decides."""
    choices = scope.book.granted.get(procedure.name, {})
    if len(choices) < 2 or not words:
        return procedure
    this = procedure.parameters[THIS]
    if are_holders(scope, cast, words[0], this.type, this):
        named = ir.walk(value_of(scope, cast, words[0], this.type, this))
    elif found := _plain_value(scope, cast, words[0], types.ANY_CHARACTER, this):
        named = iter([found])
    else:
        type = value_of(scope, cast, words[0], types.ANY_INSTANCE, this).type
        return choices.get(type.name, procedure)
    whose = [node.value for node in named if isinstance(node, ir.Constant)]
    held = [e for who in whose for e in cast.state.get((who, CONDITIONS), ()) if e.name in choices]
    if not held:
        raise Refused(
            tr(
                "{text} has nothing that grants {procedure}",
                text=words[0].text,
                procedure=procedure.name,
            )
        )
    if len({each.name for each in held}) > 1:
        raise which_one(
            words[0].text, tr("thing that grants {procedure}", procedure=procedure.name), held
        )
    return choices[held[0].name]


def parted_at_commas(
    words: list[Word], named: Mapping[str, Value], in_order: list[Value]
) -> Iterator[Word]:
    """In `might=3, items=rope, lamp` a comma ends a value, unless that value may hold one."""

    def type_named(word: Word) -> Type | None:
        pair = word.split_name()
        name, dot, _ = normal(pair[0].text if pair else "").partition(".")
        value = find(named, name) if pair else None
        if value is None:
            return None
        return (value.type.item if dot and value.type.tag is Tag.MAP else value.type).present

    unnamed = (value.type.present for value in in_order)
    for word in words:
        pieces = word.pieces()
        if not pieces[1:]:
            if not word.split_name():
                next(unnamed, None)
            yield word
            continue
        starts: list[Word] = []
        type = None
        for piece in pieces:
            own = type_named(piece)
            holds_commas = type is not None and type.tag in (Tag.LIST, Tag.MAP, Tag.TEXT)
            is_entry = type is not None and type.tag is Tag.MAP and starts[-1].text.count("=") > 1
            if not holds_commas or (own and not is_entry):
                type = own or next(unnamed, None)
                starts.append(piece)
        for start, following in zip(starts, [*starts[1:], None], strict=True):
            end = following.span.start if following else word.span.end
            text = word.span.fragment.text[start.span.start : end]
            end = start.span.start + len(fold(text).rstrip(", "))
            yield from split_words(start.span._replace(end=end))
