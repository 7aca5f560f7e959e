"""Finds and reads gettext catalogues: the program's own, and those beside a rulebook.

They are read here, and not by Babel, whose import alone takes longer than a quick roll.
"""

from __future__ import annotations

import marshal
import os
import re
import sys
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from rulewright.interpreter.source import cache
from rulewright.interpreter.source.decoding import read_file
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.files import PACKAGE, Bundle, is_inside, locate
from rulewright.interpreter.source.names import bare, composed, loose
from rulewright.interpreter.source.phrases import FORMS, PLACEHOLDER, Key, Language
from rulewright.interpreter.source.positions import SourceFile, Span

FOLDER = "locale"
_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{2,4}|\d{3}))?(?:[.@].*)?", re.IGNORECASE)
_STRINGS = r'((?:\s*+"(?:[^"\\\n]++|\\.)*+")++)'
_COMMENTS = r"((?:\s*+#.*+)*+)\s*+"
# Most starts read no catalogue, so this is compiled only when used.
_ENTRY = rf"{_COMMENTS}(?:msgctxt{_STRINGS}\s*+)?msgid{_STRINGS}\s*+msgstr{_STRINGS}"
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}


class Entry(NamedTuple):
    key: Key
    translation: str
    comments: str
    span: Span  # of the translation

    @property
    def is_fuzzy(self) -> bool:
        return re.search(r"(?m)^#,.*\bfuzzy\b", self.comments) is not None

    @property
    def wrong_placeholders(self) -> set[str]:
        """Those that only one side has; `{count|a day|days}` is a use of `{count}`."""
        used = PLACEHOLDER.findall(FORMS.sub(r"{\1}", self.translation))
        return set(PLACEHOLDER.findall(FORMS.sub(r"{\1}", self.key[1]))) ^ set(used)

    @property
    def spellings(self) -> list[str]:
        """What may be typed has a context, and may give further spellings after a `|`."""
        if not self.translation.strip() or self.is_fuzzy or self.wrong_placeholders:
            return []
        if not self.key[0]:
            return [self.translation]
        return list(filter(None, map(str.strip, self.translation.split("|"))))


def read_entries(path: str, unsaved: str | None = None) -> Iterator[Entry]:
    """Raises `Mistake` at the first line that is no part of an entry."""
    file, at = SourceFile(path, read_file(path).text if unsaved is None else unsaved), 0
    whole = file.span(0, len(file.text))
    entry = re.compile(_ENTRY)
    while found := entry.match(file.text, at):
        at = found.end()
        context, text, translation = (_unquoted(part or "") for part in found.groups()[1:])
        if text:
            span = whole.part(file.text.index('"', found.start(4)), at)
            yield Entry((context, text), translation, found[1], span)
    rest = re.compile(_COMMENTS).match(file.text, at)
    if rest and rest.end() < len(file.text):
        hint = 'an entry is `msgid "..."` and then `msgstr "..."`; write a quote inside as `\\"`'
        span = whole.part(rest.end(), rest.end() + 1)
        raise Mistake("bad-catalogue", "this entry cannot be read", span, hint)


def _unquoted(strings: str) -> str:
    text = "".join(re.findall(r'"((?:[^"\\]|\\.)*)"', strings))
    return composed(re.sub(r"\\(.)", lambda m: _ESCAPES.get(m[1], m[1]), text))


def language_code(text: str) -> str:
    """`pt_BR` for `pt-br.UTF-8`, and nothing for what names no language."""
    found = _CODE.fullmatch(text.strip())
    return "_".join(filter(None, (found[1].lower(), (found[2] or "").upper()))) if found else ""


def usual_language() -> str:
    """That of RULEWRIGHT_LANG, or else the system's, or else English."""
    names = ("RULEWRIGHT_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    named = next(filter(None, map(os.environ.get, names)), "")
    if sys.platform == "win32" and not named:
        import ctypes
        import locale

        named = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return language_code(named.partition(":")[0]) or "en"


def catalogues_in(folder: str) -> dict[str, str]:
    """The path of each catalogue of a rulebook's folder, by its language."""
    try:
        names = sorted(os.listdir(inside := os.path.join(folder, FOLDER)))
    except (OSError, ValueError):
        return {}
    paths = {language_code(n[:-3]): os.path.join(inside, n) for n in names if n.endswith(".po")}
    return {c: p for c, p in paths.items() if c and os.path.isfile(p) and is_inside(p, folder)}


def folders_of(bundle: Bundle) -> list[str]:
    """The folder of each base, and last the rulebook's own. A saved game's may have moved."""
    moved: dict[str, str] = {}
    for link, path in bundle.links.items():
        if not link.inside:
            try:
                moved[path] = locate(link.reference, moved.get(link.origin, link.origin))
            except Mistake:
                moved[path] = path
    return list(dict.fromkeys(map(os.path.dirname, reversed(moved.values()))))


class Stamp(NamedTuple):
    """A catalogue as it now stands on the disk."""

    code: str
    path: str
    changed: int
    size: int


def stamps_of(folders: list[str]) -> tuple[Stamp, ...]:
    found = ((*each, os.stat(each[1])) for f in folders for each in catalogues_in(f).items())
    return tuple(Stamp(code, path, stat.st_mtime_ns, stat.st_size) for code, path, stat in found)


@lru_cache(maxsize=32)
def spellings_in(stamp: Stamp) -> Mapping[Key, list[str]]:
    return _spellings(stamp, only_typed=False)


def _spellings(stamp: Stamp, only_typed: bool) -> dict[Key, list[str]]:
    """Play goes on with what can be read of a broken catalogue; lint reports the rest."""
    name = cache.name_for("catalogue", f"{stamp.path}\0{only_typed}")
    source = (*stamp, only_typed)
    with suppress(ValueError, TypeError, EOFError):
        cached_from, cached = marshal.loads(cache.read(name) or b"")
        if cached_from == source:
            return dict(cached)
    found = {}
    with suppress(Mistake):
        for entry in takewhile(lambda e: e.key[0] or not only_typed, read_entries(stamp.path)):
            if spellings := entry.spellings:
                found[entry.key] = spellings
    cache.write(name, marshal.dumps((source, found)))
    return found


@lru_cache(maxsize=32)
def _merged(code: str, stamps: tuple[Stamp, ...]) -> Mapping[Key, str]:
    """A later catalogue wins, and `pt_BR` falls back on `pt`."""
    codes = dict.fromkeys((code.partition("_")[0], code))
    chosen = (spellings_in(stamp) for each in codes for stamp in stamps if stamp.code == each)
    return {key: spellings[0] for found in chosen for key, spellings in found.items()}


@lru_cache(maxsize=1)
def _own_stamps() -> tuple[Stamp, ...]:
    return stamps_of([PACKAGE])


def language_of(code: str, stamps: tuple[Stamp, ...] = (), names: Container[str] = ()) -> Language:
    """`stamps` are those of the rulebook in play, which may itself need translating to English."""
    own = () if code.partition("_")[0] == "en" else _own_stamps()
    return Language(code, _merged(code, own), _merged(code, stamps), names)


@lru_cache(maxsize=1)
def _own_vocabulary() -> list[tuple[Key, list[str]]]:
    """The words that may be typed open each catalogue, so English play reads no further."""
    return [item for stamp in _own_stamps() for item in _spellings(stamp, only_typed=True).items()]


@lru_cache(maxsize=64)
def _originals(
    context: str, stamps: tuple[Stamp, ...] | None, key: Callable[[str], str]
) -> Mapping[str, list[str]]:
    if stamps is None and context:
        entries = _own_vocabulary()
    else:
        every = _own_stamps() if stamps is None else stamps
        entries = [item for stamp in every for item in spellings_in(stamp).items()]
    found: dict[str, list[str]] = {}
    for (its_context, text), spellings in entries:
        for spelling in spellings if its_context == context else ():
            found.setdefault(key(spelling), []).append(text)
    return found


def originals_of(typed: str, context: str, stamps: tuple[Stamp, ...] | None = None) -> list[str]:
    """What a word translates in any language: of the program's own, unless given `stamps`."""
    accented = _originals(context, stamps, loose)
    if exact := accented.get(loose(typed)):
        return exact
    near = _originals(context, stamps, bare).get(bare(typed), [])
    # One word may translate several, as `no` and `false`; only two words can clash.
    return near if len(set(near)) < 2 or near in accented.values() else []


def own_spellings(word: str, context: str) -> list[str]:
    """The ways to type one of the program's words, in every language."""
    return [each for key, words in _own_vocabulary() if key == (context, word) for each in words]
