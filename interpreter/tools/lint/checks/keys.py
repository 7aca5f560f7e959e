"""Keys that the rules spell out, and that are not among their map's `names`."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.interpreter.model import ir
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.symbols import Field, find
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.source.diagnostics import Diagnostic
from rulewright.interpreter.source.names import suggest
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.tools.lint.codes import finding
from rulewright.interpreter.tools.lint.subject import Subject
from rulewright.interpreter.tools.lint.typos import is_typo

_Use = tuple[Field, str, Span]


def check(subject: Subject) -> Iterator[Diagnostic]:
    """A map may hold keys of its own, so one that something stores is reported only as a slip."""
    stored, read = list(_stored(subject)), list(_read(subject))
    supplied = {(field.name, key) for field, key, _ in stored}
    agreed = supplied & {(field.name, key) for field, key, _ in read}
    for field, key, span in dict.fromkeys(stored + read):
        enums = field.naming_enums
        known = {name: member for enum in enums for name, member in enum.members.items()}
        if not known or key in known or (field.name, key) in agreed:
            continue
        slips = (name for name in known if is_typo(key, name) and key[:1] == name[:1])
        meant = member.name if (member := find(known, key)) else next(slips, None)
        # Every map lists itself, and any other stat among its `names` may bring any key.
        is_open = len(field.names) > len(enums) + 1 or (field.name, key) in supplied
        if meant or not (is_open or subject.in_examples(key)):
            hint = suggest(key, known, f"add it to `{enums[0].name}`")
            message = f"`{key}` is not among the `names` of `{field.name}`"
            yield finding("unknown-map-key", message, span, f"write `{meant}`" if meant else hint)


def _read(subject: Subject) -> Iterator[_Use]:
    targets = {node.target for node in subject.every(ir.Assign) if node.operator is None}
    for item in subject.every(ir.Item):
        yield from () if item in targets else _uses(subject, item.target, [item.key])
    for test in subject.every(ir.Operation):
        if test.operator is Op.IN:
            yield from _uses(subject, test.operands[1], [test.operands[0]])


def _stored(subject: Subject) -> Iterator[_Use]:
    for node in subject.every(ir.Assign):
        if isinstance(node.target, ir.Item) and node.operator is None:
            yield from _uses(subject, node.target.target, [node.target.key])
        yield from _uses(subject, node.target, _keys_in(node.value))
    for symbol in subject.book.symbols():
        if isinstance(symbol, Field) and symbol.default:
            yield from _spelt(symbol, _keys_in(symbol.default.value))
    for field, key, value in subject.starting_values():
        yield from [(field, key, value.span)] if key else _spelt(field, _keys_in(value))


def _keys_in(value: ir.Expression) -> list[ir.Expression]:
    maps = (n for n in ir.walk(value) if isinstance(n, ir.Operation) and n.operator is Op.MAP)
    return [key for node in maps if node.type == value.type for key in node.operands[::2]]


def _uses(subject: Subject, group: ir.Expression, keys: list[ir.Expression]) -> Iterator[_Use]:
    # Where kinds declare the stat differently, a key may be meant for any of them.
    if isinstance(group, ir.FieldRead) and len(fields := subject.fields_of(group)) == 1:
        yield from _spelt(fields[0], keys)


def _spelt(field: Field, keys: list[ir.Expression]) -> Iterator[_Use]:
    for key in keys if field.type.tag is Tag.MAP else ():
        if isinstance(key, ir.Constant) and isinstance(key.value, str):
            yield field, key.value, key.span
