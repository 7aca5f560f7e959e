"""Checks names, `.fields` and `[indexes]`."""

from __future__ import annotations

from functools import reduce

from rulewright.interpreter.check import chosen_fields, conversions, instances, map_keys
from rulewright.interpreter.check.listener import mention
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.check.type_names import enums_called, no_such_field
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.decks import deck_of, decks_of
from rulewright.interpreter.model.ir_base import Binding
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.symbols import WORLD, Enum, Kind, Table
from rulewright.interpreter.model.types import INT, INVALID, ROLL, TEXT, Tag, Type
from rulewright.interpreter.source.catalogues import originals_of
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import listing, loose, suggest
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.syntax import tree
from rulewright.interpreter.syntax.node import Node

_HABITS = {"True": "true", "False": "false", "None": "none", "null": "none"}
_HABITS |= {"yes": "true", "no": "false", "on": "true", "off": "false"}


def name(scope: Scope, node: tree.Name, hint: Type | None) -> ir.Expression:
    word, book = node.name, scope.book
    if variable := scope.variable(word):
        return ir.Local(node.span, scope.narrowed.get(variable, variable.type), variable)
    if implied := instances.implied(scope, node):
        return implied
    hinted = book.enums[hint.name] if hint and hint.tag is Tag.ENUM else None
    if hinted and (member := scope.find(hinted.members, word)):
        return ir.Constant(node.span, hinted.type, member.name)
    if word == WORLD:
        return ir.Constant(node.span, book.world.type, WORLD)
    for exactly in (True, False) if scope.characters else (True,):
        if scope.characters and (found := scope.characters.named(word, exactly)):
            return ir.Constant(node.span, found[1].type, found[0])
        enums = book.enums_by_member.get(word, []) if exactly else book.enums.values()
        owners = [(enum, m.name) for enum in enums if (m := scope.find(enum.members, word))]
        owners = [
            pair for pair in owners if pair[0].declared.sort not in ("table", "deck")
        ] or owners
        if owners and hinted:
            break
        if len(owners) == 1:
            return ir.Constant(node.span, owners[0][0].type, owners[0][1])
        if owners and hint == INVALID:
            return ir.Constant(node.span, INVALID, None)
        if owners:
            options = listing(dict.fromkeys(f"{enum.name}.{member}" for enum, member in owners))
            message = tr("`{text}` belongs to more than one enum", text=word)
            raise Mistake(
                "ambiguous-name", message, node.span, tr("write {options}", options=options)
            )
    if scope.characters and (members := scope.characters.group(word)) is not None:
        kinds = (kind.type for kind in members.values())
        item = reduce(lambda a, b: types.join(a, b) or types.ANY_CHARACTER, kinds, types.UNKNOWN)
        return ir.Constant(node.span, types.list_of(item), tuple(members))
    if scope.characters and not hinted and (found := scope.characters.shortened(word, node.span)):
        return ir.Constant(node.span, found[1].type, found[0])
    if not hinted and (held := scope.find(book.conditions, word)):
        return ir.Constant(node.span, types.OPEN_ENUMS[held.declared.sort], held.name)
    if labelled := instances.labelled_by(scope, None, node):
        return labelled
    raise _unknown(scope, node, hinted)


def _unknown(scope: Scope, node: tree.Name, hinted: Enum | None) -> Mistake:
    word, book = node.name, scope.book
    own = scope.variable("self") or instances.implied(scope, tree.Name(node.span, "self"))
    this = scope.variable("this")
    known = scope.variable_names() + (scope.characters.identifiers() if scope.characters else [])
    message = tr("nothing called `{text}` is known here", text=word)
    if word in scope.withheld:
        message, hint = scope.withheld[word], tr("give that event a trigger of its own")
    elif word in _HABITS:
        hint = tr("write `{habits}`", habits=_HABITS[word])
    elif word in scope.ended:
        hint = tr("a `let` lasts to the end of its block; make it before the block")
    elif own and any(word in kind.fields for kind in book.kinds_of(own.type)):
        hint = tr("did you mean `self.{text}`?", text=word)
    elif this and any(word in kind.fields for kind in book.kinds_of(this.type)):
        hint = tr("did you mean `this.{text}`?", text=word)
    elif word in book.options or word in book.world.fields:
        hint = tr(
            "did you mean `{value}.{text}`?",
            value="options" if word in book.options else WORLD,
            text=word,
        )
    elif hinted and word not in book.tables:
        message = tr("`{hinted}` has no `{text}`", hinted=hinted.name, text=word)
        hint = suggest(
            word,
            [*hinted.members, *known],
            tr("choose from {names}", names=listing(hinted.members)),
        )
    elif word in book.procedures:
        hint = tr("call it with brackets: `{text}(...)`", text=word)
    elif word in decks_of(book):
        hint = tr(
            "take a card with `draw({text})`, or list those left with `pile({text})`", text=word
        )
    elif word in book.tables:
        hint = tr(
            "look a row up with `{text}[key]`, or roll for one with `roll({text})`", text=word
        )
    elif word in book.enums:
        hint = tr("`members({text})` lists its members", text=word)
    elif word == "this":
        hint = tr("`this` is the instance, inside a feature")
    elif word in ("options", "clock"):
        hint = tr("read one of its parts, as `{text}.name`", text=word)
    elif word == "result":
        hint = tr("`result` is there after a procedure: in an `after` trigger, or at the table")
    elif word == "self":
        hint = tr("`self` is there in a kind's formulas and in a trigger with `for`")
    else:
        advice = tr("add the character first") if scope.characters else tr("make it with `let`")
        hint = suggest(
            word,
            [*known, *book.enums_by_member],
            tr("{advice}, or quote it if it is text", advice=advice),
        )
    return Mistake("unknown-name", message, node.span, hint)


def attribute(scope: Scope, node: tree.Attribute, hint: Type | None) -> ir.Expression:
    if isinstance(node.target, tree.Name) and (special := _of_namespace(scope, node, hint)):
        return special
    target = conversions.present(scope.infer(node.target))
    type, field = target.type, node.field
    if type.tag in (Tag.KIND, Tag.WORLD):
        return _of_character(scope, node, target)
    if type.tag is Tag.INSTANCE:
        return instances.part(scope, node.span, target, field)
    if type.tag is Tag.MAP:
        return _entry(scope, node, target, ir.Constant(field.span, TEXT, field.name))
    if deck := deck_of(scope.book, type):
        if field.name == "name" and "name" not in deck.columns:
            return ir.Operation(node.span, TEXT, Op.TEXT, (target,))
        column = scope.require(deck.columns, field, "column")
        return ir.Lookup(node.span, column.type, deck, target, column.name)
    if type == ROLL and field.name == "faces":
        return ir.Operation(node.span, types.list_of(INT), Op.FACES, (target,))
    names = [n for n in type.fields if loose(n) == loose(field.name)] if scope.characters else []
    if scope.characters and not names:
        meant = originals_of(field.name, "stat", scope.book.catalogues)
        names = [n for n in type.fields if n in meant]
    key = field.name if field.name in type.fields or len(names) != 1 else names[0]
    if key not in type.fields:
        hint_text = suggest(key, type.fields) or tr("only characters, records and maps have fields")
        if key == "faces":
            hint_text = tr("only a roll has faces; declare the type as `roll` to keep them")
        elif key in ("max", "min") and isinstance(target, ir.FieldRead):
            hint_text = tr("write `{key}imum({text})`", key=key, text=target.span.text)
        elif type.tag is Tag.ENUM and type.name in scope.book.tables:
            hint_text = tr(
                "look the row up: `{type}[{text}].{key}`",
                type=type.name,
                text=target.span.text,
                key=key,
            )
        raise no_such_field(type, key, field.span, hint_text)
    field_type = type.field_types[key]
    if isinstance(target, ir.Lookup) and target.table.columns and target.column is None:
        return ir.Lookup(node.span, field_type, target.table, target.key, key)
    return ir.Item(node.span, field_type, target, ir.Constant(field.span, TEXT, key))


def _of_namespace(scope: Scope, node: tree.Attribute, hint: Type | None) -> ir.Expression | None:
    assert isinstance(node.target, tree.Name)
    word, field, book = node.target.name, node.field, scope.book
    variable = scope.variable(word)
    has_fields = variable and variable.type.present.tag in (
        Tag.KIND,
        Tag.INSTANCE,
        Tag.RECORD,
        Tag.MAP,
        Tag.INVALID,
    )
    if has_fields or (scope.characters and scope.characters.named(word, exactly=True)):
        return None
    if word == "options" and not variable:
        option = scope.require(book.options, field, "option")
        return ir.Option(node.span, option.type, option)
    if word == "clock" and not variable:
        if field.name != "actor":
            return ir.ClockRead(node.span, INT, scope.require(book.units, field, "unit").name)
        actor = types.UNKNOWN
        for unit in book.units.values():
            actor = (unit.among and types.join(actor, unit.among.type)) or actor
        if actor == types.UNKNOWN:
            message, hint_text = (
                tr("nobody takes turns in this rulebook"),
                tr("give a unit `among`"),
            )
            raise Mistake("unknown-name", message, field.span, hint_text)
        return ir.ClockRead(node.span, types.optional(actor), None)
    enums = enums_called(book, word)
    owners = [(e, member.name) for e in enums if (member := scope.find(e.members, field.name))]
    owners = [pair for pair in owners if pair[0].type == hint] or owners
    if len(owners) > 1:
        message = tr("several kinds have a `{text}` with `{field}`", text=word, field=field.name)
        raise Mistake(
            "ambiguous-name",
            message,
            node.span,
            tr("compare it with a character's `{text}`", text=word),
        )
    if owners:
        return ir.Constant(node.span, owners[0][0].type, owners[0][1])
    if enums and not variable:
        hint_text = suggest(field.name, [member for enum in enums for member in enum.members])
        raise Mistake(
            "unknown-name",
            tr("`{text}` has no `{field}`", text=word, field=field.name),
            field.span,
            hint_text,
        )
    return None


def kind_of(scope: Scope, type: Type) -> Kind | None:
    return scope.book.world if type.tag is Tag.WORLD else scope.book.kinds.get(type.name)


def _of_character(scope: Scope, node: tree.Attribute, target: ir.Expression) -> ir.Expression:
    word, kind = node.field.name, kind_of(scope, target.type)
    fields = kind.fields if kind else {}
    is_world = kind is scope.book.world
    if field := scope.find(fields, word):
        type = scope.inference.type_of(field, node.field.span)
        return ir.FieldRead(node.span, type, None if is_world else target, field)
    if word == "name" and not is_world:
        return ir.Operation(node.span, TEXT, Op.TEXT, (target,))
    if not is_world and (held := instances.held_by(scope, node, target)):
        return held
    hint = suggest(word, fields) or tr("declare it under `stats`")
    if having := [k.name for k in scope.book.kinds_of(target.type) if word in k.fields]:
        hint = tr(
            "a `{having}` has one; test for that first, as in `if who is {having}:`",
            having=having[0],
        )
    elif not is_world and (feature := instances.feature_with(scope, word)):
        hint = tr(
            "that belongs to a feature: `{text}.{feature}.{text2}`",
            text=target.span.text,
            feature=feature,
            text2=word,
        )
    owner = tr("the world") if is_world else target.type.phrase
    raise Mistake(
        "unknown-name", tr("{owner} has no `{text}`", owner=owner, text=word), node.field.span, hint
    )


def table_named(scope: Scope, node: tree.Expression) -> Table | None:
    """The table that a bare name stands for, unless a local that holds items hides it."""
    if not isinstance(node, tree.Name):
        return None
    variable = scope.variable(node.name)
    if variable and variable.type.present.tag in (Tag.LIST, Tag.MAP, Tag.DICE, Tag.TEXT):
        return None
    return mention(node.span, scope.find(scope.book.tables, node.name))


def row_key(scope: Scope, table: Table, node: tree.Expression) -> ir.Expression:
    if table.keys is None:
        return conversions.expect(scope, node, INT, tr("a row of `{table}`", table=table.name))
    is_other_member = isinstance(node, tree.Name) and node.name not in table.keys.members
    known = isinstance(node, tree.Name) and node.name in scope.book.enums_by_member
    return map_key(scope, node, None if is_other_member and known else table.keys.type)


def map_key(scope: Scope, node: tree.Expression, hint: Type | None = None) -> ir.Expression:
    """Text, or an enum's member, which stands for its name."""
    is_member = isinstance(node, tree.Name) and node.name in scope.book.enums_by_member
    if isinstance(node, tree.Name) and is_member and not hint and not scope.variable(node.name):
        mention(node.span, scope.book.enums_by_member[node.name][0].members[node.name])
        return ir.Constant(node.span, TEXT, node.name)
    key = conversions.present(scope.infer(node, hint))
    return key if key.type.tag is Tag.ENUM else conversions.convert(scope, key, TEXT, tr("a key"))


def key_of(scope: Scope, map: Type, node: tree.Expression) -> ir.Expression:
    return (
        map_keys.checked(scope, map, scope.infer(node, map.key))
        if map.name
        else map_key(scope, node)
    )


def index(scope: Scope, node: tree.Index) -> ir.Expression:
    if table := table_named(scope, node.target):
        return ir.Lookup(node.span, table.row_type, table, row_key(scope, table, node.key))
    target = conversions.present(scope.infer(node.target))
    if target.type.tag is Tag.MAP:
        return _entry(scope, node, target, key_of(scope, target.type, node.key))
    if target.type.tag is Tag.INSTANCE:
        feature = scope.book.conditions.get(target.type.name)
        return chosen_fields.check(scope, node, target, feature.instance if feature else None)
    if target.type.tag in (Tag.KIND, Tag.WORLD):
        return chosen_fields.check(scope, node, target, kind_of(scope, target.type))
    if target.type.tag is Tag.LIST:
        key = conversions.expect(scope, node.key, INT, tr("a list's index"))
        return ir.Item(node.span, target.type.item, target, key)
    hint = tr("read a field with a dot") if target.type.tag is Tag.RECORD else ""
    message = tr(
        "{type} takes no `[...]`, as lists, maps, tables and characters do", type=target.type.phrase
    )
    raise Mistake("type-mismatch", message, node.target.span, hint)


def _entry(scope: Scope, node: Node, target: ir.Expression, key: ir.Expression) -> ir.Item:
    key = map_keys.checked(scope, target.type, key)
    if isinstance(target, ir.FieldRead) and key.type == TEXT:
        field = target.field
        if scope.characters and isinstance(key, ir.Constant):
            key = key.replace(value=scope.characters.key_for(field, key.value))
        elif isinstance(key, ir.Constant):
            field.keys_in_rules |= {key.value}
        elif (
            scope.procedure and isinstance(key, ir.Local) and key.variable.role is Binding.PARAMETER
        ):
            # A parameter that is used as a map's key is typed like that map's keys.
            parameter = scope.procedure.parameters[key.variable.name]
            parameter.names = tuple(dict.fromkeys((*parameter.names, *field.names)))
    missing = map_keys.missing_value(target, node.span)
    return ir.Item(node.span, target.type.item, target, key, missing)


def advice_for_assigning(scope: Scope, word: str) -> str:
    for own in filter(None, map(scope.variable, ("this", "self"))):
        if any(word in kind.fields for kind in scope.book.kinds_of(own.type)):
            return tr("did you mean `{own}.{text}`?", own=own.name, text=word)
    if word in scope.book.world.fields:
        return tr("did you mean `world.{text}`?", text=word)
    return suggest(
        word, scope.variable_names(), tr("make it first, with `let {text} = ...`", text=word)
    )
