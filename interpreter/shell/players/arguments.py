"""Reads a player's arguments, which are data and never code."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from rulewright.interpreter.check import conversions, expressions
from rulewright.interpreter.game.cast import Cast
from rulewright.interpreter.game.secrets.reveals import characters_in
from rulewright.interpreter.game.secrets.sight import Sight
from rulewright.interpreter.game.storage.validation import is_of
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.symbols import Value, find
from rulewright.interpreter.model.types import Tag, Type
from rulewright.interpreter.model.values import Map, Record, Roll
from rulewright.interpreter.runtime.state import CONDITIONS, KIND, OFFSTAGE
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.shell.typed_values import require_no_problems
from rulewright.interpreter.source.diagnostics import Mistake, Problems
from rulewright.interpreter.source.names import composed
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Fragment
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.syntax.parser import parse_expression

_LONGEST_TEXT, _MOST_ITEMS = 500, 200
_WHOLE = re.compile(r"[-+]?[0-9]{1,18}")
_FRACTION = re.compile(r"[-+]?[0-9]{1,18}(\.[0-9]{1,18}|/[1-9][0-9]{0,17})")
_DICE = re.compile(r"(?:[-+ ]*+(?:[0-9]{0,3}[dD])?[0-9]{1,6}(?![0-9dD])){1,12}")


class OpenCast(Cast):
    """Matches a text only to the names that the player may know of."""

    def __init__(self, sight: Sight) -> None:
        super().__init__(sight.book, sight.state)
        self.sight = sight

    def spellings(self, value: Value) -> list[tuple[str, str]]:
        return [pair for pair in super().spellings(value) if self.sight.sees_row(pair[1])]

    def _values(self, stat: Value, whose: tuple[str, ...]) -> Iterator[Any]:
        """Without the default, which may be what a secret stat still holds."""
        seen = (who for who in whose if self.sight.sees_field(who, stat.name))
        return (self.sight.without_names(self.state.get((who, stat.name), ())) for who in seen)


class ArgumentReader:
    """Reads JSON as the value of one parameter."""

    def __init__(self, reading: Transaction, sight: Sight, parameter: Value) -> None:
        self.run, self.sight, self.parameter = reading, sight, parameter

    def value(self, data: Any, wanted: Type) -> Any:
        if data is None and wanted.tag is Tag.OPTIONAL:
            return None
        type, found = wanted.present, None
        if isinstance(data, str) and len(data) <= _LONGEST_TEXT and data.isprintable():
            found = self._word(composed(data).strip(), type)
        elif isinstance(data, bool):
            found = data if type.tag is Tag.BOOL else None
        elif isinstance(data, int) and abs(data) < 10**18:
            found = self._word(str(data), type)
        elif isinstance(data, list | dict) and len(data) <= _MOST_ITEMS:
            found = self._group(data, type)
        if found is None or not is_of(self.sight.book, self.sight.state, found, type):
            owner = self.parameter.name
            raise UsageError(tr("`{owner}` must be {wanted}", owner=owner, wanted=type.phrase))
        return found

    def _word(self, text: str, type: Type) -> Any:
        plain = fold(text)
        if type.tag is Tag.TEXT:
            return OpenCast(self.sight).key_for(self.parameter, text)
        if type.tag is Tag.ENUM:
            member = find(self.sight.book.enums[type.name].members, text)
            return member.name if member and self.sight.sees_row(member.name) else None
        if type.tag in (Tag.KIND, Tag.INSTANCE):
            return self._named(text, type)
        if _WHOLE.fullmatch(plain):
            return Roll(int(plain)) if type.tag is Tag.ROLL else int(plain)
        if type.tag is Tag.NUMBER and _FRACTION.fullmatch(plain):
            number = Fraction(plain)
            return int(number) if number.denominator == 1 else number
        return self._dice(plain, type) if type.tag is Tag.DICE and _DICE.fullmatch(plain) else None

    def _named(self, name: str, type: Type) -> str:
        sight, state = self.sight, self.sight.state
        who = next(characters_in([name], [type]), "")
        is_there = (name, KIND) in state and (who, CONDITIONS) in state
        is_there = is_there and not sight.is_unseen(who) and who not in state.get(OFFSTAGE, ())
        if is_there and type.tag is Tag.INSTANCE:
            is_there = any(e.id == name for e in sight.conditions(who, state[who, CONDITIONS]))
        if not is_there:
            raise UsageError(tr("there is nobody called `{text}`", text=name), code="unknown-name")
        return name

    def _dice(self, text: str, type: Type) -> Any:
        scope = expressions.new_scope(self.sight.book, Problems())
        try:
            node = scope.infer(parse_expression(Fragment.typed(text).span), type)
        except Mistake:
            return None
        node = conversions.convert(scope, node, type, self.parameter.name)
        require_no_problems(scope)
        return self.run.rules.compile(node)(self.run, [None] * scope.frame_size)

    def _group(self, data: list[Any] | dict[str, Any], type: Type) -> Any:
        if isinstance(data, list):
            return tuple(self.value(x, type.item) for x in data) if type.tag is Tag.LIST else None
        if type.tag is Tag.MAP:
            return Map((self.value(k, type.key), self.value(v, type.item)) for k, v in data.items())
        if type.tag is not Tag.RECORD or data.keys() - type.field_types.keys():
            return None
        record = self.sight.book.records.get(type.name)
        usual = {n: f.default for n, f in record.fields.items() if f.default} if record else {}
        return Record(
            (name, self.run.rules.evaluate(self.run, usual[name]))
            if name in usual and name not in data
            else (name, self.value(data.get(name), part))
            for name, part in type.field_types.items()
        )
