"""Matches the typed words of an `add` to the fields of a kind, and to its features."""

from __future__ import annotations

from rulewright.interpreter.check import calls, map_keys
from rulewright.interpreter.check.listener import KnownText, mention
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.game.cast import Cast
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.symbols import Kind, Value
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.shell.arguments import parted_at_commas
from rulewright.interpreter.shell.typed_values import value_of
from rulewright.interpreter.shell.words import Word, close_up
from rulewright.interpreter.source.names import normal
from rulewright.interpreter.source.phrases import tr


def features_of(
    scope: Scope, cast: Cast, kind: Kind, words: list[Word]
) -> tuple[ir.Expression | None, list[Word]]:
    """What `features=a,b` lists, and the other words."""
    listed = Value(Declaration("parameter", "features", kind.declared.span))
    listed.type, found, others = calls.FEATURES, None, []
    if not calls.lists_features(kind, listed.name):
        return None, words
    for word in parted_at_commas(close_up(words), {**kind.fields, listed.name: listed}, []):
        if not (pair := word.split_name()) or not calls.lists_features(kind, pair[0].text):
            others.append(word)
        elif found:
            raise UsageError(tr("`features` is given twice"), tr("write `features=a,b`"), word.span)
        else:
            found = value_of(scope, cast, pair[1], listed.type, listed)
    return found, others if found else words


def settings_of(scope: Scope, cast: Cast, kind: Kind, words: list[Word]) -> list[ir.Setting]:
    """What `might=3 skills.blades=2` sets."""
    settings: dict[tuple[str, str | None], ir.Setting] = {}
    for word in parted_at_commas(close_up(words), kind.fields, []):
        if not (pair := word.split_name()):
            hint = tr("write `stat=value`, and quote a name that has spaces")
            raise UsageError(
                tr("`{text}` does not say which stat it sets", text=word.text), hint, word.span
            )
        name, dot, entry = pair[0].text.replace("．", ".").partition(".")
        field = calls.settable(scope, kind, normal(name), pair[0].span)
        if dot and field.type.tag is not Tag.MAP:
            message = tr(
                "`{field}` is {type}, which has no entries",
                field=field.name,
                type=field.type.phrase,
            )
            raise UsageError(message, tr("write `{field}=...`", field=field.name), word.span)
        mention(pair[0].part(len(name) + 1).span, KnownText(field, entry) if dot else None)
        key = (
            map_keys.spelt(scope, field.type, cast.key_for(field, entry), pair[0].span)
            if dot
            else None
        )
        if (field.name, key) in settings:
            raise UsageError(
                tr("`{text}` is given twice", text=pair[0].text), tr("keep one"), word.span
            )
        value = value_of(scope, cast, pair[1], field.type.item if dot else field.type, field)
        settings[field.name, key] = ir.Setting(field.name, key, value)
    return list(settings.values())
