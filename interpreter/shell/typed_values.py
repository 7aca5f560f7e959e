"""Reads one typed word as a value of the type that is wanted."""

from __future__ import annotations

import re
from collections.abc import Mapping

from rulewright.interpreter.check import conversions, die_sizes
from rulewright.interpreter.check.listener import KnownText, mention
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.game.answers import plain_word
from rulewright.interpreter.game.cast import Cast
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.errors import CommandError, UsageError, wrong_line
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.symbols import THIS, Symbol, Value, find
from rulewright.interpreter.model.types import BOOL, DICE, INT, NONE, TEXT, Tag, Type
from rulewright.interpreter.rulebook.model import NO, YES
from rulewright.interpreter.shell.given import Given
from rulewright.interpreter.shell.several import group_meant, taking_part
from rulewright.interpreter.shell.words import Word
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import is_name, nearest, normal, suggest, tight
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Fragment, Span
from rulewright.interpreter.syntax.characters import fold

_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,100}")


def require_no_problems(scope: Scope) -> None:
    if scope.problems:
        raise wrong_line(scope.problems[0])


def inferred(scope: Scope, code: Span, wanted: Type | None = None) -> ir.Expression:
    """Most words are plain values, so the parser is loaded only for one that is not."""
    from rulewright.interpreter.syntax.parser import parse_expression

    return scope.infer(parse_expression(code), wanted)


def member_called(scope: Scope, type: Type, text: str) -> Symbol | None:
    members = scope.book.enums[type.name].members
    if (member := find(members, text)) or scope.variable(text):
        return member
    alike = [each for each in members.values() if tight(text) in map(tight, each.spellings)]
    return alike[0] if len(alike) == 1 else None


def value_of(scope: Scope, cast: Cast, word: Word, wanted: Type, owner: Value) -> ir.Expression:
    is_argument = wanted is owner.type and owner.declared.sort == "parameter"
    if is_argument and wanted.present.tag is Tag.KIND and _is_several(scope, cast, word):
        wanted = types.list_of(wanted.present)
    elif are_holders(scope, cast, word, wanted, owner):
        wanted = types.list_of(types.ANY_CHARACTER)
    value = (
        _collection(scope, cast, word, wanted.present, owner) if isinstance(word, Given) else None
    )
    value = value or _plain_value(scope, cast, word, wanted, owner)
    if value is None:
        try:
            value = inferred(scope, word.code, wanted)
        except Mistake as mistake:
            scope.problems.append(mistake.diagnostic)
        if scope.problems and wanted.tag is Tag.OPTIONAL and plain_word(word.text) == "none":
            scope.problems.clear()
            return ir.Constant(word.span, NONE, None)
        if scope.problems or value is None:
            raise _unreadable(scope, cast, word, wanted.present, owner)
    value = die_sizes.unrolled(scope, owner, value)
    value = conversions.convert(scope, value, wanted, tr("`{owner}`", owner=owner.name))
    require_no_problems(scope)
    return value


def are_holders(scope: Scope, cast: Cast, word: Word, wanted: Type, owner: Value) -> bool:
    """Whether a granted procedure is called for several characters."""
    is_first = owner.name == THIS and wanted is owner.type and wanted.tag is Tag.INSTANCE
    return is_first and _is_several(scope, cast, word)


def _is_several(scope: Scope, cast: Cast, word: Word) -> bool:
    """Whether a word for one character gives a list, for each of whom the call is to run."""
    if isinstance(word, Given) and isinstance(word.value, list | tuple):
        return True
    if cast.named(word.text):
        return False
    if _is_expression(scope, cast, text := fold(word.text).strip()):
        return _tag_of(scope, text) is Tag.LIST
    return bool(word.items()[1:] or (group_meant(cast, word) and not scope.variable(text)))


def _items(scope: Scope, cast: Cast, word: Word, type: Type, owner: Value) -> list[ir.Expression]:
    """What one item of a list stands for: itself, or the members of a group."""
    is_open = type.tag is Tag.KIND and not scope.variable(word.text)
    if not (is_open and (group := group_meant(cast, word))):
        return [value_of(scope, cast, word, type, owner)]
    names = taking_part(cast, group, scope.book.kinds.get(type.name))
    return [ir.Constant(word.span, cast.kind_of(who).type, who) for who in names]


def _collection(
    scope: Scope, cast: Cast, word: Given, type: Type, owner: Value
) -> ir.Expression | None:
    """A program's list or dict, item by item."""
    from rulewright.interpreter.check import literals

    given, span = word.value, word.span

    def read(item: object, wanted: Type) -> ir.Expression:
        return value_of(scope, cast, Given.of(item, span), wanted, owner)

    if type.tag is Tag.LIST and isinstance(given, list | tuple):
        return ir.Operation(span, type, Op.LIST, tuple(read(item, type.item) for item in given))
    if type.tag is Tag.MAP and isinstance(given, Mapping):
        keys = [read(str(key), TEXT) for key in given]
        return literals.map_of(
            scope, span, keys, [read(v, type.item) for v in given.values()], type
        )
    if type.tag is Tag.RECORD and type.name in scope.book.records and isinstance(given, Mapping):
        for name in given:
            literals.require_field(type, str(name), span)
        values = {name: read(item, type.field_types[name]) for name, item in given.items()}
        return literals.named_record(span, type, scope.book.records[type.name].fields, values)
    return None


def _plain_value(
    scope: Scope, cast: Cast, word: Word, wanted: Type, owner: Value
) -> ir.Expression | None:
    """A value that needs no parser: a number, a name, text, or a list of such."""
    text, span, type = fold(word.text).strip(), word.span, wanted.present
    if wanted.tag is Tag.OPTIONAL and text.lower() == "none" and not word.is_quoted:
        return ir.Constant(span, NONE, None)
    if type == TEXT:
        mention(span, KnownText(owner, word.text))
        return ir.Constant(span, TEXT, cast.key_for(owner, word.text))
    if type in (*types.NUMERIC, DICE) and _WHOLE_NUMBER.fullmatch(text):
        return ir.Constant(span, INT, int(text))
    if (
        type == BOOL
        and (said := text.lower() if scope.variable(text) else plain_word(text).lower()) in YES + NO
    ):
        return ir.Constant(span, BOOL, said in YES)
    if type.tag is Tag.ENUM and (member := member_called(scope, type, word.text)):
        return ir.Constant(span, type, mention(span, member).name)
    found = cast.named(word.text) if type.tag in (Tag.KIND, Tag.INSTANCE) else None
    is_code = scope.variable(text) or re.search(r"[.(\[?]", text)
    if type.tag is Tag.KIND and not found and not is_code:
        found = cast.shortened(word.text, span)
    # `Ada.horse` is her field, even if someone is called `Ada_horse`.
    if found and (word.text == found[0] or "." not in text):
        return ir.Constant(span, found[1].type, found[0])
    if type.tag is Tag.LIST and not _is_expression(scope, cast, text):
        items = tuple(
            v for item in word.items() for v in _items(scope, cast, item, type.item, owner)
        )
        return ir.Operation(span, type, Op.LIST, items)
    if type.tag is Tag.MAP and not _is_expression(scope, cast, text):
        return _map(scope, cast, word, type, owner)
    return None


def _is_expression(scope: Scope, cast: Cast, text: str) -> bool:
    """Whether a word for a list or a map is one whole, such as `[1, 2]` or `Ada.items`."""
    if (
        text[:1] in ("[", "{")
        or text.startswith(("every(", "everyone("))
        or re.fullmatch(r"\d+\.\.\d+", text)
    ):
        return True
    head = text.partition(".")[0]
    is_field = "." in text and (head == "world" or cast.named(head, exactly=True))
    if "," in text or not (is_field or scope.variable(head)):
        return False
    return _tag_of(scope, text) in (Tag.LIST, Tag.MAP)


def _tag_of(scope: Scope, text: str) -> Tag:
    known = len(scope.problems)
    try:
        return inferred(scope, Fragment.typed(text).span).type.tag
    except Mistake:
        return Tag.INVALID
    finally:
        del scope.problems[known:]


def _map(scope: Scope, cast: Cast, word: Word, type: Type, owner: Value) -> ir.Expression:
    from rulewright.interpreter.check import literals

    keys, values = [], []
    for item in word.items():
        if not (mark := re.search("[:=]", fold(item.text))):
            raise UsageError(
                tr("`{owner}` is a map", owner=owner.name), tr("write it like `a:1,b:2`"), item.span
            )
        key = cast.key_for(owner, item.text[: mark.start()].strip())
        keys.append(ir.Constant(item.span, TEXT, key))
        values.append(value_of(scope, cast, item.part(mark.end()), type.item, owner))
    return literals.map_of(scope, word.span, keys, values, type)


def _unreadable(scope: Scope, cast: Cast, word: Word, wanted: Type, owner: Value) -> CommandError:
    found = scope.problems[0]
    is_plain = is_name(normal(word.text)) or word.is_quoted or not word.text
    if not is_plain and found.code != "syntax":
        return wrong_line(found._replace(span=found.span if word.code is word.span else word.span))
    message = tr(
        "`{owner}` must be {wanted}, not `{text}`",
        owner=owner.name,
        wanted=wanted.phrase,
        text=word.text,
    )
    hint = {"bool": tr("write `true` or `false`"), "dice": tr("write dice such as `1d6+1`")}.get(
        wanted.tag
    )
    if wanted.tag is Tag.ENUM:
        members = scope.book.enums[wanted.name].members
        hint = suggest(word.text, members)
        is_new_row = wanted.name in scope.book.tables and is_name(word.text)
        if is_new_row and members and not nearest(word.text, list(members)):
            hint = tr(
                "{hint}, or make it up with `define {table} {text} ...`",
                hint=hint,
                table=wanted.name,
                text=word.text,
            )
    elif wanted.tag is Tag.INSTANCE:
        message = tr("nobody is called `{text}`, or holds anything of that name", text=word.text)
        hint = cast.suggest(word.text, tr("write `WHO.NAME`; `show WHO` lists what they hold"))
    elif wanted.tag is Tag.KIND:
        message = tr("there is nobody called `{text}`", text=word.text)
        hint = cast.suggest(
            word.text,
            tr(
                "add them first: `add {wanted} NAME`",
                wanted=wanted.name if wanted.lineage else "KIND",
            ),
        )
    elif wanted.tag is Tag.RECORD:
        hint = tr("write it like `{{fields}: ...}`", fields=wanted.fields[0])
    return UsageError(message, hint or tr("write a number"), word.span)
