"""Says in plain words why a token cannot stand where it does."""

from __future__ import annotations

from collections.abc import Collection

from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.limits import too_deep
from rulewright.interpreter.source.names import nearest
from rulewright.interpreter.source.phrases import Phrase, series, tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax.tokens import RESERVED, Token

_STATEMENT_WORDS = (
    *("let", "if", "elif", "while", "match", "for", "return", "require", "spend", "apply"),
    *("remove", "say", "note", "start", "end", "next", "delete"),
)
_HABITS = {
    "&": Phrase("write `and`"),
    "|": Phrase("write `or`"),
    "!": Phrase("write `not`"),
    ";": Phrase("put each statement on a line of its own"),
    "^": Phrase("multiply instead; there is no power operator"),
    "?": Phrase("write `a if condition else b`, or `??` for a fallback"),
}
_FORMS = {
    "let": Phrase("let name = value"),
    "for": Phrase("for name in list:"),
    "spend": Phrase("spend 2 from who.resource"),
    "give": Phrase("give feature to who"),
    "apply": Phrase("apply condition to who for 2 rounds"),
    "remove": Phrase("remove condition from who"),
    "require": Phrase('require condition, "why not"'),
    "say": Phrase('say "text"'),
    "ask": Phrase('ask who "question" from [a, b] default a'),
}
_CLOSERS = {"LPAR": ")", "LSQB": "]", "LBRACE": "}"}
_WORDS = {"COLON": "`:`", "EQUALS": "`=`", "FROM": "`from`", "TO": "`to`", "OF": "`of`"}


def brackets_too_deep(span: Span) -> Mistake:
    return too_deep(tr("brackets are"), tr("name parts with `let`"), span)


def unexpected(seen: list[Token], expected: Collection[str], start: str) -> Mistake:
    token, before = seen[-1], seen[:-1]
    if start == "type":
        hint = tr(
            "write a type such as `int`, `list[text]` or `int?`, then `= default` if it has one"
        )
        return Mistake("syntax", tr("this is not a type"), seen[0].span.to(token.span), hint)
    opened = _unclosed(before)
    if token.type == "$END" and opened and "NUMBER" not in expected:
        hint = tr("add the `{closers}`", closers=_CLOSERS[opened.type])
        return Mistake(
            "syntax", tr("this `{value}` is never closed", value=opened.value), opened.span, hint
        )
    wanted = _wanted(before, expected, opened, start)
    if token.type == "$END":
        message = tr("expected {wanted}", wanted=wanted) + (
            tr(" after `{text}`", text=before[-1].span.text) if before else tr(" here")
        )
    else:
        message = tr(
            "expected {wanted}, but found `{text}`", wanted=wanted, text=token.span.text[:40]
        )
    return Mistake(
        "syntax", message, token.span, _brackets(seen, expected) or _hint(before, token, start)
    )


def _unclosed(tokens: list[Token]) -> Token | None:
    opened = []
    for token in tokens:
        if token.type in _CLOSERS:
            opened.append(token)
        elif token.type in ("RPAR", "RSQB", "RBRACE") and opened:
            opened.pop()
    return opened[-1] if opened else None


def _wanted(
    before: list[Token], expected: Collection[str], opened: Token | None, start: str
) -> str:
    types = [token.type for token in before]
    if "NUMBER" in expected:
        return tr("a value")
    if "PLUS" not in expected and "$END" not in expected:
        words = [word for kind, word in _WORDS.items() if kind in expected]
        words += [
            tr("`{kind}`", kind=kind.lower()) for kind in ("IN", "START", "END") if kind in expected
        ]
        if words or "NAME" in expected:
            return tr("a name") if "NAME" in expected else series(words, tr(" or "))
    if "IF" in types[1:] and "ELSE" not in types and "FOR" not in types:
        return tr("`else` and another value")
    if opened:
        return tr("an operator, a comma or `{closers}`", closers=_CLOSERS[opened.type])
    is_header = start == "arm" or types[:1] in (["IF"], ["ELIF"], ["WHILE"], ["FOR"], ["MATCH"])
    if is_header and "COLON" not in types:
        return "`:`"
    for keyword, partner in (("SPEND", "FROM"), ("REMOVE", "FROM"), ("APPLY", "TO")):
        if keyword in types and partner not in types:
            return _WORDS[partner]
    if "ASK" in types and "TEXT" not in types:
        return tr("a question in quotes")
    if (
        types[-1:] == ["TEXT"]
        and "ASK" in types
        and {"FROM", "DEFAULT", "AND", "OR", "NOT"}.isdisjoint(types)
    ):
        return tr("`from`, `as` or `default`")
    if "APPLY" in types and "FOR" in types and types[-1] != "NAME":
        return tr("a unit of time")
    return tr("an operator or the end of the line")


def _brackets(seen: list[Token], expected: Collection[str]) -> str:
    """The hint where something that binds loosely stands inside something that binds tightly."""
    *before, token = seen
    if before[1:] and before[-1].type == "NAME" == token.type and before[-1].value == "ask":
        return tr("put brackets around the question: `{text} (ask ...)`", text=before[-2].span.text)
    asked = [at for at, earlier in enumerate(before) if earlier.type == "ASK"]
    if asked and before[asked[-1] - 1].type in ("AND", "OR", "NOT") and before[-1].type == "TEXT":
        return tr(
            "put brackets around the question: `{text} (ask ...)`",
            text=before[asked[-1] - 1].span.text,
        )
    if before and token.type == "NOT" and "NUMBER" in expected:
        return tr("put brackets around it: `{text} (not ...)`", text=before[-1].span.text)
    tests = ("COMPARE", "IN", "HAS", "IS")
    if token.value in ("==", "!=", "in") and any(
        earlier.type in tests for earlier in before[-3:-1]
    ):
        return tr("put brackets around the test before `{value}`", value=token.value)
    return ""


def _hint(before: list[Token], token: Token, start: str) -> str:
    first = before[0] if before else token
    if token.value == "!" and before and before[-1].type in ("NAME", "RPAR"):
        return tr("only written dice explode: put the `!` in the stored dice, as in `1d6!`")
    if before[-2:-1] and before[-2].type == "DOT" and token.type == "LPAR":
        return tr("values have no methods; change a list with `+= [x]` or `-= [x]`")
    if any(earlier.type == "UNTIL" for earlier in before):
        return tr("write `until start of round`, or `until end of next turn(who)`")
    if token.value in _HABITS:
        return _HABITS[token.value]
    if token.type == "EQUALS" and first.type != "LET":
        return tr("compare with `==`")
    if first.type == "ELSE" and token.type == "IF":
        return tr("write `elif`")
    if before and before[-1].type == "COLON" and token.value in ("if", "for", "while", "match"):
        return tr("put it on a line of its own, indented")
    if token.value in RESERVED and before[-1:] and before[-1].type in ("LET", "FOR"):
        return tr("`{value}` is a word of the language; choose another name", value=token.value)
    if start == "line" and len(before) == 1 and first.type == "NAME":
        word = nearest(first.value, _STATEMENT_WORDS)
        if word and word != first.value:
            return tr("did you mean `{text}`?", text=word)
        if not word:
            return tr(
                "call a procedure as `{value}(a, b)`, or make a local with `let`", value=first.value
            )
    if token.type in ("RPAR", "RSQB", "RBRACE") and not _unclosed(before):
        return tr("remove it, or add the opening bracket")
    form = next((_FORMS[t.value] for t in before[::-1] if t.type.lower() in _FORMS), "")
    return (
        tr("the form is `{form}`", form=form)
        if form
        else tr("check this line for a missing or stray word")
    )
