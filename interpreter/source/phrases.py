"""Text that can be read in another language.

A `Phrase` is its English text, so that code, JSON and saved states need not know of it, but it
remembers its template and values. Only a drawing, inside `Language.active()`, translates it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeAlias

Key: TypeAlias = tuple[str, str]  # a context, and the original text

PLACEHOLDER = re.compile(r"\{([^{}\s]+)\}")
# In a translation, `{count|day|days}` is the form that goes with the number `{count}`.
FORMS = re.compile(r"\{([^{}\s|]+)\|([^{}]*)\}")
# The contexts of a rulebook's names, and "" for its texts, as tried for a word of unknown use.
CONTEXTS = ("name", "", "stat", "procedure", "parameter", "character")
_TYPED = "typed"
_MOST_PARTS = 400  # a text that a loop builds up is not worth remembering


class Verbatim(str):
    """A user's own words, or what is translated already."""

    __slots__ = ()


class Phrase(str):
    """A plain text among `values` is translated if it is a name or a text of the rulebook."""

    template: str
    values: Mapping[str, str]
    context: str
    parts: int

    def __new__(
        cls,
        template: str,
        values: Mapping[str, str] | None = None,
        original: str | None = None,
        context: str = "",
    ) -> Phrase:
        values = values or {}
        self = super().__new__(cls, _filled(template, values) if original is None else original)
        self.template, self.values, self.context = template, values, context
        self.parts = 1 + sum([getattr(value, "parts", 1) for value in values.values()])
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Phrase, (self.template, self.values, original(self), self.context)

    def __str__(self) -> str:
        return translated(self)

    def __format__(self, spec: str) -> str:
        return str.__format__(translated(self), spec)

    def __add__(self, other: str) -> str:
        return series((self, other), "") if isinstance(other, str) else NotImplemented

    def __radd__(self, other: str) -> str:
        return series((other, self), "") if isinstance(other, str) else NotImplemented

    def __mul__(self, times: Any) -> str:
        return self if times == 1 else original(self) * int(times)


def _filled(template: str, values: Mapping[str, str]) -> str:
    """A template is only ever text: nothing but a whole placeholder's name is looked at."""
    return PLACEHOLDER.sub(lambda m: values.get(m[1], m[0]), template) if values else template


class Language(NamedTuple):
    """One reader's translations. `names` are the characters' and groups', which have none."""

    code: str
    product: Mapping[Key, str]
    rulebook: Mapping[Key, str]
    names: Container[str] = ()

    @contextmanager
    def active(self) -> Iterator[None]:
        token = _active.set(self if self.product or self.rulebook else None)
        try:
            yield
        finally:
            _active.reset(token)

    def translate(self, text: str) -> str:
        if isinstance(text, Verbatim) or (text in self.names and not isinstance(text, Phrase)):
            return text
        if not isinstance(text, Phrase) or text.context in filter(None, CONTEXTS):
            contexts = (getattr(text, "context", CONTEXTS[0]), *CONTEXTS)
            found = (self.rulebook.get((context, text)) for context in contexts)
            return next(filter(None, found), original(text))
        key = text.context, text.template
        template = (text.values and self.rulebook.get(key)) or self.product.get(key)
        if not template and "}: {" in text.template:  # one with no words has no entry
            template = text.template.replace("}: {", "}" + self.translate(COLON) + "{")
            template = template.replace("}, {", "}" + self.translate(_COMMA) + "{")
        values = {name: self.translate(value) for name, value in text.values.items()}
        if not template and values == text.values:
            return original(text)
        if text.context == _TYPED:
            return "_".join(_filled(text.template, values).split())
        if template and "|" in template:
            template = FORMS.sub(lambda m: self._form(values.get(m[1], ""), m[2]), template)
        return _filled(template or text.template, values)

    def _form(self, number: str, forms: str) -> str:
        """The last form serves for any that is left out, and for what is no whole number."""
        digits, each = number.replace(",", "").lstrip("+-"), forms.split("|")
        is_whole = digits.isdecimal() and len(digits) < 20
        return each[min(_plural_rule(self.code)(int(digits)), len(each) - 1) if is_whole else -1]


@cache
def _plural_rule(code: str) -> Callable[[int], int]:
    """From Babel's table, and never from a catalogue's header, which a stranger may write."""
    from gettext import c2py

    from babel.messages.plurals import DEFAULT_PLURAL, PLURALS

    return c2py(PLURALS.get(code, PLURALS.get(code.partition("_")[0], DEFAULT_PLURAL))[1])


_COMMA = Phrase(", ")
COLON = Phrase(": ")  # French sets a space before it
_SEMICOLON = Phrase("; ")  # which is the question mark in Greek
ORIGINAL = Language("en", {}, {})
_active: ContextVar[Language | None] = ContextVar("language", default=None)


def active_language() -> Language:
    return _active.get() or ORIGINAL


def translated(text: str) -> str:
    """The text in the active language, if there is one."""
    language = _active.get()
    return text if language is None else Verbatim(language.translate(text))


def original(text: str) -> str:
    """A plain `str`, which remembers nothing."""
    return str.__str__(text)


def phrase(template: str, values: Mapping[str, str], text: str | None = None) -> str:
    """`text` is the original, where that is more than the template filled in."""
    made = Phrase(template, values, text)
    return translated(made) if made.parts <= _MOST_PARTS or _active.get() else original(made)


_constant = lru_cache(maxsize=1024)(Phrase)


def tr(template: str, /, **values: object) -> str:
    """The program's own words, which are extracted for its catalogues.

    A placeholder whose name starts with `text` holds what a user wrote, and is never translated.
    A module's constant is a `Phrase` instead, since a drawing may be what imports it.
    """
    if not values:
        return translated(_constant(template))
    worded = {k: Verbatim(v) if k.startswith("text") else str(v) for k, v in values.items()}
    return phrase(template, worded)


def dotted_term(path: str, context: str) -> str:
    """As `term`, for each name of `skills.climb`."""
    return series((term(part, context) for part in path.split(".")), ".")


def typed_term(word: str, context: str, untranslated: str | None = None) -> str:
    """As `term`, with `_` for each space, so that it can be typed as it is shown."""
    return translated(Phrase("{0}", {"0": Phrase(word, context=context)}, untranslated, _TYPED))


def term(word: str, context: str) -> str:
    """A name of the rulebook's in one of `CONTEXTS`, or a `command` or `word` of the table's."""
    return translated(Phrase(word, context=context)) if word else word


def series(items: Iterable[str], between: str = _COMMA) -> str:
    """`between.join(items)`, which forgets none of them."""
    parts, between = list(items), _SEMICOLON if between == _SEMICOLON else between
    if _active.get() or len(parts) == 1:
        parts = list(map(translated, parts))
        return parts[0] if len(parts) == 1 else Verbatim(translated(between).join(parts))
    if not 0 < len(parts) < _MOST_PARTS:
        return between.join(parts)
    values = {str(at): part for at, part in enumerate(parts)}
    template = "{_}".join([f"{{{at}}}" for at in values])
    return phrase(template, values | {"_": between}, between.join(parts))
