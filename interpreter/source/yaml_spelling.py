"""Respells YAML as word processors and Japanese keyboards give it, so that a parser can read it.

A look-alike is punctuation only where YAML is waiting for that punctuation. Inside a text it
stays as written, which is why this follows the file's structure and does not replace blindly.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import deque

from rulewright.interpreter.source import limits
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.positions import UNSEEN, SourceFile

_WIDE = "\u3000"
_ODD = f"\t\v\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u205f{_WIDE}{UNSEEN}"
_SPACE = f"[ {_ODD}]"
_BULLETS = "–—−‐‑‒－•・"
_COMMAS = "，、､"
_LONGEST_KEY = 1024
_STAND_IN = "\ufdd0"  # one of Unicode's non-characters, which are kept for such inner uses

_CONTROL = re.compile("[\x00-\x09\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_WIDE_SIGN = re.compile(r"(?:^ *+|(?<= ))＃(?= )|^ *+＃|｜(?=[-+]? *[\n\0])", re.MULTILINE)
_GAP = re.compile(r"(?:[ \n]++|#[^\n\0]*+)*+")
_COMMENT = re.compile("#.*")
_INDENT = re.compile(f"{_SPACE}*+")
_MARKER = re.compile(r"(?:---|\.\.\.)(?=[ \n\0])")
_DIRECTIVE = re.compile(r"%(?:(YAML )|[\w:.-]++(?=[ \n\0]))[^\n\0]*+")
_PROPERTY = re.compile(r"[&*!][^ \n\0,\[\]{}]*+")
_QUOTED = re.compile(r""""(?:[^"\\]++|\\[\s\S])*+"|'(?:[^']++|'')*+'""")
_ODD_OR_ESCAPED = re.compile(
    rf"[{_ODD}{_STAND_IN}]|(?P<coded>\\(?:u|U000[0-9a-fA-F])[0-9a-fA-F]{{4}})++"
    rf"|(?P<escape>\\[^{_ODD}])"
)
_CURLY = re.compile(
    r'(?:[“„]((?:[^“”„"\\\n]++|\\["\\nt])*+)[”“"]|‘((?:[^‘’\n]|’(?=\w))*+)’)'
    rf"(?= *+(?:[\n\0,\]}}：{_COMMAS}]|:[ \n\0])| ++#)"
)
_BLOCK_HEADER = re.compile(r"([|>][-+]?)([1-9]?)[^\n\0]*+")
_BLANK_LINES = re.compile(r"(?: *+\n)*+")


def _words(stops: str, colon_ends: str, wide_comma: str = "") -> re.Pattern[str]:
    """One line of a plain scalar, without the spaces after it."""
    word = rf"(?:[^ {_ODD}\n\0:{stops}]++|:(?!{colon_ends}){wide_comma})++"
    return re.compile(rf"{word}(?:(?:{_SPACE}++(?![#＃]{_SPACE})(?!(?<=[ \t])#)){word})*+")


_BARE_KEY = rf"[^ \n\0:：#,{_COMMAS}\[\]{{}}()（\"'“]++"
_IN_BRACKETS = r",\[\]{}" + _COMMAS
_BREAK = rf"{_SPACE}|[\n\0]"
_VALUE = _words("", rf"[ \t\n\0]|{_SPACE}++[\n\0#]")
_KEY = _words("", _BREAK)
# Full-width commas part a list's items, and a map's entries where another key follows.
_ITEM = _words(_IN_BRACKETS, _BREAK, rf"|[{_COMMAS}](?=[^\n(（)）]{{0,200}}+[)）])")
_ENTRY = _words(_IN_BRACKETS, _BREAK, rf"|[{_COMMAS}](?!{_SPACE}*+(?:[\n}}]|{_BARE_KEY}[:：]))")
_LOOSE_KEY = re.compile(r'([^\n:：\[{"]*[^ \n:：\[{"]) *(?:：|:(?=[^ \n\0]))')
_NO_KEY = re.compile(rf"[\],{_COMMAS}]|:[ \n]")
_OPENS_VALUE = re.compile(r" *+[\[{\"'“&]")
# Under these keys, a line with a colon or a dash may well be text.
_HOLDS_PROSE = ("doc", "ruling", "title", "headline", "label", "do", "play")


def wide_space_widths(text: str) -> tuple[int, ...]:
    """A full-width space in an indent looks like two spaces, but may have been typed for one."""
    indents = set(re.findall(f"(?m)^[ {_WIDE}]++(?=[^\n])", text)) if _WIDE in text else set()
    if not any(_WIDE in indent for indent in indents):
        return (2,)
    in_pairs = all(" " not in indent and len(indent) % 2 == 0 for indent in indents)
    return (1, 2) if in_pairs else (2, 1)


class Respelling:
    """`text` is the file in standard YAML, and `offset` leads from there back to the file.

    The parser would refuse or fold a text's odd spaces, so it sees only a stand-in for each line
    of words. `as_written` puts the words back. An anchor's name is spelt in hexadecimal, since
    libyaml takes only ASCII there.
    """

    def __init__(self, file: SourceFile, wide_space_columns: int) -> None:
        self.file = file
        self.raw = file.text + "\0"
        # What to do is decided by `plain`, which has the same offsets but only ordinary spaces.
        spaced = re.sub(f"[{_ODD}]", " ", self.raw)
        self.plain = _WIDE_SIGN.sub(lambda m: m[0].replace("＃", "#").replace("｜", "|"), spaced)
        if control := _CONTROL.search(self.plain, 0, len(file.text)):
            message = f"there is an invisible control character here (U+{ord(control[0]):04X})"
            raise Mistake("yaml", message, file.span(*control.span()), "delete it")
        # A tab is as wide as `- `, so that the keys of a list's item line up.
        self.widths = {"\t": 2, _WIDE: wide_space_columns} | dict.fromkeys(UNSEEN, 0)
        self.has_tabs = "\t" in file.text
        self.parts: list[str] = []
        self.hidden: deque[str] = deque()
        self.shifts, self.shifted = [0], [0]  # offsets in `text`, and what is added from there on
        self.at = self.margin = 0  # the column is `at - margin`
        self.indents = [-1]
        self.brackets: list[str] = []
        self.keys: dict[int, int] = {}  # by depth of brackets, the column of what may be a key
        self.may_be_key = True
        self.asked: set[int] = set()  # the depths at which a `?` waits for its `:`
        self.last_indent = ("", 0)  # as written, and where
        self.last_words = ""
        self.prose_at = -1  # where the value of a key that holds prose starts
        self.gap()
        while self.at < len(file.text):
            self.token()
            self.gap()
        self.text = "".join(self.parts)

    @property
    def depth(self) -> int:
        return len(self.indents) + len(self.brackets)

    def offset(self, index: int) -> int:
        return min(index + self.shifted[bisect_right(self.shifts, index) - 1], len(self.file.text))

    def as_written(self, value: str, style: str | None) -> str:
        """The text of the next scalar, given as the parser read it."""
        if value == _STAND_IN:
            return self.hidden.popleft()
        value = value.replace("\t", "") if style == ">" else value
        first, *rest = value.split(_STAND_IN)
        return first + "".join([self.hidden.popleft() + between for between in rest])

    def stand_in(self, words: str) -> str:
        self.hidden.append(words)
        return _STAND_IN

    def hide(self, end: int) -> None:
        if end > self.at:
            self.hidden.append(self.raw[self.at : end])
            self.put(end, _STAND_IN)

    def put(self, end: int, spelling: str | None = None) -> None:
        """Moves on to `end`, with the text up to there as it is or in another spelling."""
        if spelling is None:
            spelling = self.plain[self.at : end]
        elif len(spelling) != end - self.at:
            self.shifts.append(index := self.at - self.shifted[-1] + len(spelling))
            self.shifted.append(end - index)
        self.parts.append(spelling)
        self.at = end

    def gap(self) -> None:
        """Passes over spaces and comments, and measures the indent of a line that starts."""
        if self.at and self.plain[self.at] not in " \n#":
            return
        end = _end(_GAP, self.plain, self.at)
        line = self.plain.rfind("\n", self.at, end) + 1
        if (line or not self.at) and self.plain[end] != "\0":
            columns = self.columns(line, end)
            self.put(end, _COMMENT.sub("#", self.plain[self.at : line]) + " " * columns)
            self.margin = end - columns
            self.keys.clear()
            if not self.brackets:
                self.may_be_key = True
                self.require_like_indent(line)
        elif end > self.at:
            self.put(end)

    def columns(self, start: int, end: int) -> int:
        odd = self.raw[start:end].replace(" ", "")
        return end - start + (sum(self.widths.get(char, 1) - 1 for char in odd) if odd else 0)

    def require_like_indent(self, start: int) -> None:
        """Tabs are read only where their width cannot change which line is under which."""
        if not self.has_tabs:
            return
        indent = re.sub("[^\t]", " ", self.raw[start : _end(_INDENT, self.raw, start)])
        last, last_start = self.last_indent
        if not (indent.startswith(last) or last.startswith(indent)):
            tab = start + indent.find("\t") if "\t" in indent else last_start + last.find("\t")
            message = "this line is indented with a tab where its neighbours have spaces"
            hint = "use spaces, since a tab has no fixed width"
            raise Mistake("yaml-tab", message, self.file.span(tab, tab + 1), hint)
        self.last_indent = indent, start

    def token(self) -> None:
        at, plain, brackets = self.at, self.plain, self.brackets
        char, is_alone, column = plain[at], plain[at + 1] in " \n\0", at - self.margin
        while not brackets and self.indents[-1] > column:
            self.indents.pop()
        follows_key = len(brackets) in self.keys
        may_be_item = self.may_be_key and not brackets and at != self.prose_at
        is_bullet = char in _BULLETS and plain[at + 1] == " " and may_be_item
        if char.isalnum():
            self.node(char)
        elif not column and (marker := _MARKER.match(plain, at)):
            self.indents, self.may_be_key = [-1], False
            self.put(marker.end(), "---")  # libyaml lets no document start after a bare `...`
        elif not column and (directive := _DIRECTIVE.match(plain, at)):
            # libyaml refuses one that it does not know, so it is given one that does nothing.
            known = directive[0].replace("1.1", "1.2") if directive[1] else f"%TAG !{at}! unused"
            self.put(directive.end(), known)
        elif (char == "：" and follows_key) or (char == ":" and (is_alone or self.awaits_colon())):
            self.colon()
        elif (char in "-?" and is_alone) or (char == "?" and brackets) or is_bullet:
            self.indent_to(column)
            self.separator("?" if char == "?" else "-")
        elif brackets and char in "," + _COMMAS:
            self.separator(",")
        elif char in "]}":
            self.keys.pop(len(brackets), None)
            del brackets[-1:]
            self.may_be_key = False
            self.put(at + 1)
        elif char in "|>" and not brackets:
            self.block()
        else:
            self.node(char)

    def awaits_colon(self) -> bool:
        """In `{ }`, a colon needs no space after it unless it starts a value."""
        is_in_key = self.may_be_key or len(self.brackets) in self.keys or self.depth in self.asked
        return is_in_key and self.brackets[-1:] == ["{"]

    def indent_to(self, column: int) -> None:
        if not self.brackets and self.indents[-1] < column:
            self.indents.append(column)
            self.asked.discard(self.depth)

    def separator(self, sign: str) -> None:
        self.keys.pop(len(self.brackets), None)
        self.may_be_key = sign != "?" or not self.brackets
        self.put(self.at + 1, sign)
        if sign == "?":
            self.asked.add(self.depth)
            if self.brackets and _NO_KEY.match(self.plain, _end(_GAP, self.plain, self.at)):
                self.empty_key()

    def colon(self) -> None:
        key = self.keys.pop(len(self.brackets), None)
        if key is not None and self.at - (start := self.margin + key) > _LONGEST_KEY:
            span = self.file.span(start, start + 1)
            raise limits.too_large("this key", _LONGEST_KEY, "characters", "shorten it", span)
        self.indent_to(self.at - self.margin if key is None else key)
        if key is None and self.may_be_key:
            self.empty_key()
        self.asked.discard(self.depth)
        self.may_be_key = key is None and not self.brackets
        if self.last_words in _HOLDS_PROSE:
            self.prose_at = _end(_GAP, self.plain, self.at + 1)
        self.put(self.at + 1, ":" if self.plain[self.at + 1] in " \n\0" else ": ")

    def empty_key(self) -> None:
        """libyaml refuses a `:` that has neither a key nor a `?` before it."""
        if self.brackets:
            self.put(self.at, self.stand_in(""))
        elif self.depth not in self.asked:
            self.put(self.at, "?")
            self.put(self.at, "\n" + " " * self.indents[-1])

    def node(self, char: str) -> None:
        at, plain, may_be_key = self.at, self.plain, self.may_be_key
        if may_be_key:
            self.keys[len(self.brackets)] = at - self.margin
        self.may_be_key = char in "[{"
        if char in "[{":
            # The parser looks far ahead for a key's colon, and would be slow to reach a limit.
            if self.depth > limits.DEPTH:
                raise limits.too_deep("this YAML is", "flatten it", self.file.span(at, at + 1))
            if char == "[":
                limits.require_short_list(plain, at, self.file.span(at, at + 1))
            self.brackets.append(char)
            self.put(at + 1)
        elif char in "&*!":
            end = _end(_PROPERTY, plain, at)
            self.put(end, char + plain[at + 1 : end].encode().hex())
        elif char in "\"'":
            end = quoted.end() if (quoted := _QUOTED.match(plain, at)) else len(self.file.text)
            # Spaces around a line's end are folded away, and an escaped one is an ordinary one.
            folded = rf"(?:(?<!{_SPACE}){_SPACE}++)?\n[\n {_ODD}]*+" + r"|\\." * (char == '"')
            text = re.sub(folded, lambda m: plain[at + m.start() : at + m.end()], self.raw[at:end])
            self.quoted(end, text)
        elif char in "“„‘" and (curly := _CURLY.match(plain, at)):
            text = self.raw[at + 1 : curly.end() - 1]
            doubled = text.replace("'", "''")
            self.quoted(curly.end(), f"'{doubled}'" if char == "‘" else f'"{text}"')
        elif char in "@`%,":
            self.put(at + 1)  # no value starts so, as the parser will say
        else:
            self.words(may_be_key)

    def quoted(self, end: int, text: str) -> None:
        def hidden(found: re.Match[str]) -> str:
            if not found["coded"]:
                return found["escape"] or self.stand_in(found[0])
            # JSON writes a character beyond U+FFFF as two escapes, which libyaml refuses.
            halves = found[0].encode().decode("unicode_escape").encode("utf-16", "surrogatepass")
            return self.stand_in(halves.decode("utf-16", "replace"))

        if text[0] == '"':
            return self.put(end, _ODD_OR_ESCAPED.sub(hidden, text))
        self.put(end, re.sub(f"[{_ODD}{_STAND_IN}]", lambda odd: self.stand_in(odd[0]), text))

    def words(self, may_be_key: bool) -> None:
        if self.brackets:
            pattern = _ITEM if self.brackets[-1] == "[" else _ENTRY
        else:
            pattern = _KEY if may_be_key else _VALUE
        end = max(_end(pattern, self.raw, self.at), self.at + 1)
        key = self.loose_key(end) if may_be_key and pattern is not _ITEM else None
        self.last_words = key[1] if key else self.raw[self.at : end]
        if key:
            self.hide(key.end(1))
            self.put(key.end() - 1, "")
            return self.colon()
        while end > self.at:
            self.hide(end)
            self.may_be_key = False
            self.gap()
            if "\n" not in (between := self.plain[end : self.at]) or "#" in between:
                break
            column = self.at - self.margin
            is_under = self.brackets or column > self.indents[-1]
            is_marker = not column and _MARKER.match(self.plain, self.at)
            if is_under and not is_marker:
                end = _end(pattern, self.raw, self.at)

    def loose_key(self, end: int) -> re.Match[str] | None:
        """The key in `max：6` or `max:6`, where these words cannot be meant as text."""
        plain, at = self.plain, self.at
        if "：" not in (words := plain[at:end]) and ":" not in words:
            return None
        key = _LOOSE_KEY.match(plain, at, min(end, at + _LONGEST_KEY) + 1)
        if not key or re.search("[0-9]:[0-9]|://", plain[key.end() - 2 : key.end() + 2]):
            return None
        if plain[_end(_INDENT, plain, end)] == ":":
            return key if _OPENS_VALUE.match(plain, key.end()) else None
        if self.brackets or self.indents[-1] in (at - self.margin, -1):
            return key
        is_item = plain[plain.rfind("\n", 0, at) + 1 : at].strip() != ""
        if is_item or at == self.prose_at:
            return key if key[0][-1] == "：" and re.fullmatch("[a-z_]+", key[1]) else None
        return key

    def block(self) -> None:
        """A `|` or `>` block, in which only the margin is respelt."""
        raw, plain, outer = self.raw, self.plain, self.indents[-1]
        header = _BLOCK_HEADER.match(plain, self.at)
        assert header
        # The parser is told of a margin one deep, so that it has none to work out.
        self.put(header.end(2), header[1] + "1")
        self.put(header.end(), _COMMENT.sub(" #", plain[self.at : header.end()]))
        indent = "\n" + " " * (max(outer, 0) + 1)
        if header[2]:
            margin = max(outer, 0) + int(header[2])
        else:
            first = _end(_BLANK_LINES, plain, self.at)
            end = _end(_INDENT, raw, first)
            # Where ordinary spaces are enough for YAML, what follows them belongs to the text.
            spaces = end - first - len(raw[first:end].lstrip(" "))
            margin = max(spaces if spaces > outer else self.columns(first, end), outer + 1)
            self.put(max(first - 1, self.at), "\n" * (raw.count("\n", self.at, first) - 1))
        lines = []
        while plain[self.at] == "\n":
            start = line = self.at + 1
            column = margin if raw.startswith(" " * margin, line) else 0
            start += column
            while column < margin and plain[start] == " ":
                column, start = column + self.widths.get(raw[start], 1), start + 1
            end = stop if (stop := plain.find("\n", start)) >= 0 else len(self.file.text)
            if start < end and (column != margin or (not margin and _MARKER.match(raw, line))):
                self.put(self.at, "\n#")  # which ends the block, however deep the next line is
                break
            # Folding keeps a line that starts with a space apart, and takes a tab for one.
            is_apart = header[0][0] == ">" and plain[start] == " "
            self.put(start, indent + "\t" * is_apart)
            self.hide(end)
            lines += [line] * (plain[line:end].strip() != "")
        if not all(raw.startswith(" " * (outer + 1), line) for line in lines):
            for line in lines:
                self.require_like_indent(line)


def _end(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at
