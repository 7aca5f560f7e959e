"""The tokens that the lexer hands to Lark."""

from __future__ import annotations

from typing import Any, NamedTuple

from rulewright.interpreter.source.positions import Span


class Token(NamedTuple):
    type: str
    value: Any
    span: Span


PUNCTUATION = {
    "(": "LPAR",
    ")": "RPAR",
    "[": "LSQB",
    "]": "RSQB",
    "{": "LBRACE",
    "}": "RBRACE",
    ",": "COMMA",
    ":": "COLON",
    ".": "DOT",
    "..": "RANGE",
    "=": "EQUALS",
    "+": "PLUS",
    "-": "MINUS",
    "?": "QUESTION",
    "??": "FALLBACK",
    **dict.fromkeys(("*", "/", "//", "%"), "TIMES"),
    **dict.fromkeys(("+=", "-=", "*="), "UPDATE"),
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">="), "COMPARE"),
}

SPELLINGS = {"≤": "<=", "≥": ">=", "≠": "!=", "…": ".."}

CONSTANTS = {"true": True, "false": False, "none": None}
# These are names only after a dot, or as the name of a field or an argument.
RESERVED = frozenset({"and", "or", "not", "if", "else", "in", "for", *CONSTANTS})
NEEDS_A_WORD = frozenset({"let", "apply", "give", "remove", "start", "end", "next", "new", "ask"})
# These are keywords only where the parser expects them.
KEYWORDS = NEEDS_A_WORD | {
    *("elif", "while", "match", "return", "break", "continue", "pass", "require", "spend"),
    *("say", "note", "delete", "from", "to", "until", "of", "default", "as", "has", "is"),
}
OWN_WORDS = KEYWORDS | RESERVED
