"""Which language a page is drawn in, and the rulebook's names as words."""

from __future__ import annotations

import re
from collections import ChainMap
from typing import Any

from babel import Locale, UnknownLocaleError

from rulewright.interpreter.game.cast import OwnNames
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.source.catalogues import catalogues_in, language_code, language_of
from rulewright.interpreter.source.files import PACKAGE
from rulewright.interpreter.source.phrases import CONTEXTS, Key, Language

_JOINED_NAME = re.compile(r"[^\W_]+(?:_[^\W_]+)+")


class _Spaced(ChainMap[Key, str]):
    """A catalogue in which a name that has no translation has spaces for its underscores."""

    def get(self, key: Key, default: Any = None) -> Any:
        found = self.maps[0].get(key)
        is_last_try = found is None and key[0] == CONTEXTS[-1]
        if not (is_last_try and _JOINED_NAME.fullmatch(key[1])):
            return found or default
        is_translated = any((context, key[1]) in self.maps[0] for context in CONTEXTS)
        return default if is_translated else key[1].replace("_", " ")

    def __bool__(self) -> bool:
        return True


def typed_language(code: str, session: Session | None) -> Language:
    """For what quotes a line, and so must spell names as they are typed."""
    if session is None:
        return language_of(code)
    return language_of(code, session.book.catalogues, OwnNames(session.state))


def page_language(code: str, session: Session | None) -> Language:
    language = typed_language(code, session)
    return language._replace(rulebook=_Spaced(language.rulebook))  # type: ignore[arg-type]


def offered(session: Session | None) -> dict[str, str]:
    """Each language's code, with its own name for itself."""
    own = [stamp.code for stamp in session.book.catalogues] if session else []
    return {code: _name_of(code) for code in sorted({"en", *catalogues_in(PACKAGE), *own})}


def _name_of(code: str) -> str:
    try:
        return Locale.parse(code).get_display_name() or code
    except (UnknownLocaleError, ValueError):
        return code


def chosen(wishes: str, session: Session | None) -> str:
    """The first that is offered of a list such as `Accept-Language`."""
    known = offered(session)
    codes = (language_code(wish.partition(";")[0]) for wish in wishes.split(",")[:20])
    fitting = (each for code in codes for each in (code, code.partition("_")[0]) if each in known)
    return next(fitting, "en")
