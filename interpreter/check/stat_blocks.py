"""Checks how a rulebook says that its printed stat blocks read."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from rulewright.interpreter.check.type_names import named_by
from rulewright.interpreter.model import types
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Kind, Procedure, Role, Value, required
from rulewright.interpreter.model.types import DICE, INVALID, TEXT, Tag, Type
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.source.diagnostics import Problems
from rulewright.interpreter.source.names import listing, suggest
from rulewright.interpreter.source.nodes import Scalar
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.syntax.line_patterns import ANY_NUMBER, HOLE, LONGEST

_PLAIN = (*types.NUMERIC, DICE, TEXT, INVALID)
# What a paragraph gives besides its phrases, to whichever parameter or field has the name.
PARAGRAPH_PARTS = ("name", "title", "heading", "text", "words", "rest")


def check_stat_blocks(book: Rulebook, problems: Problems) -> None:
    for block in book.declared.section("stat_blocks").values():
        kind = named_by(block.scalar("for"), book.kinds, "kind", problems)
        if kind is None:
            continue
        noun = f"field of `{kind.name}` called"
        for label in block.section("labels").values():
            named_by(Scalar(label.span), kind.fields, noun, problems)
        for listed in block.section("lists").values():
            field = named_by(Scalar(listed.span), kind.fields, noun, problems)
            if field and field.type.tag is Tag.MAP:
                holes = {"key": TEXT, "value": field.type.item}
                _check_patterns(listed, holes, holes, problems)
            elif field and field.type != INVALID:
                message = f"`{field.name}` is {field.type.phrase}, which has no entries"
                problems.add("type-mismatch", message, listed.span, "name a map, or use `labels`")
        stored = {f.name: f.type.present for f in kind.with_role(Role.STAT, Role.RESOURCE)}
        _check_patterns(block, stored, (), problems, "values")
        for line in block.section("lines").values():
            if procedure := _called(book, line, kind, problems):
                _, *rest = procedure.parameters.values()
                holes = {each.name: each.type.present for each in rest}
                _check_patterns(line, holes, required(rest), problems)
        for paragraph in block.section("paragraphs").values():
            if procedure := _called(book, paragraph, kind, problems):
                _check_paragraph(paragraph, paragraph_holes(book, procedure).values(), problems)
        if "json" in block.values and "json_has" not in block.values:
            hint = "add `json_has:` with a key that only such an object has"
            problems.add("missing-key", "`json` needs `json_has`", block.span, hint)


def paragraph_holes(book: Rulebook, procedure: Procedure) -> dict[str, Value]:
    """Its parameters after the first, with the fields of a record in place of that."""
    _, *rest = procedure.parameters.values()
    records = [book.records[each.type.name] for each in rest if each.type.name in book.records]
    inner = {name: field for record in records for name, field in record.fields.items()}
    return inner | {each.name: each for each in rest if each.type.name not in book.records}


def _called(book: Rulebook, by: Declaration, kind: Kind, problems: Problems) -> Procedure | None:
    procedure = named_by(Scalar(by.span), book.procedures_in(by.span), "procedure", problems)
    first = procedure and next(iter(procedure.parameters.values()), None)
    if procedure and not (first and types.fits(kind.type, first.type)):
        message = f"`{procedure.name}` must take {kind.type.phrase} first"
        problems.add("type-mismatch", message, by.span, "it is given the new character")
        return None
    return procedure


def _check_paragraph(paragraph: Declaration, holes: Collection[Value], problems: Problems) -> None:
    if lacking := [name for name in required(holes) if name not in PARAGRAPH_PARTS]:
        message = f"a paragraph may not give {listing(lacking, 'and')}"
        problems.add("arguments", message, paragraph.span, "give each a default")
    _check_patterns(paragraph, {v.name: v.type.present for v in holes}, (), problems, "phrases")


def _is_readable(type: Type, in_phrase: bool) -> bool:
    if type.tag is Tag.MAP:
        return type.item in (types.INT, INVALID) and not in_phrase
    if type.tag is Tag.LIST:
        return type.item.tag is Tag.ENUM or type.item in (TEXT, INVALID)
    return type in _PLAIN or type.tag in (Tag.ENUM, Tag.BOOL)


def _check_patterns(
    declared: Declaration,
    holes: Mapping[str, Type],
    needed: Collection[str],
    problems: Problems,
    key: str = "texts",
) -> None:
    for pattern in declared.scalars(key):
        text = fold(pattern.text)
        names = [name for name in HOLE.findall(text) if name not in ("", ANY_NUMBER)]
        if len(text) > LONGEST:
            message = f"this pattern is over the limit of {LONGEST} characters"
            problems.add("limit", message, pattern.span, "put `{}` for what does not matter")
        elif set("{}") & set(HOLE.sub("", text)):
            problems.add("syntax", "a brace here has no partner", pattern.span, "write `{name}`")
        elif unknown := [name for name in names if name not in holes]:
            message = f"`{declared.name}` takes no `{unknown[0]}`"
            problems.add("unknown-name", message, pattern.span, suggest(unknown[0], holes))
        elif odd := [name for name in names if not _is_readable(holes[name], key == "phrases")]:
            message = f"`{odd[0]}` is {holes[odd[0]].phrase}, which a pattern cannot read"
            problems.add("type-mismatch", message, pattern.span, "make it a number, dice or text")
        elif lacking := [
            n for n in holes if names.count(n) > 1 or (n in needed and n not in names)
        ]:
            message = f"this pattern must give {listing(lacking, 'and')} once"
            problems.add("arguments", message, pattern.span, f"write one `{{{lacking[0]}}}` in it")
