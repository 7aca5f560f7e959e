"""Extracts the program's own words. Run as a module, it updates the catalogues in `locale/`."""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Message

from rulewright.interpreter.model.symbols import Counts
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.rulebook.format import SORTS
from rulewright.interpreter.shell.dispatch import BUILT_INS, STATEMENTS
from rulewright.interpreter.shell.translated_lines import SMALL_WORDS
from rulewright.interpreter.source.catalogues import catalogues_in, language_code
from rulewright.interpreter.source.files import PACKAGE
from rulewright.interpreter.source.phrases import PLACEHOLDER, Key
from rulewright.interpreter.tools.translation.catalogue import message_for, update
from rulewright.interpreter.tools.translation.page_words import page_words

_TYPED = "typed at the table, so one word; give further spellings after `|`"


def messages() -> list[Message]:
    found: dict[Key, list[tuple[str, str]]] = {}
    for key, hint in _vocabulary():
        found.setdefault(key, []).append(("", hint))
    for folder in ("interpreter", "frontends", "api"):
        for path in sorted(Path(PACKAGE, folder).rglob("*.py")):
            for key, hint in _marked(ast.parse(path.read_text(encoding="utf-8"))):
                found.setdefault(key, []).append((path.relative_to(PACKAGE).as_posix(), hint))
    for text, script in page_words().items():
        found.setdefault(("", text), []).append((script.relative_to(PACKAGE).as_posix(), ""))
    return [
        message_for(key, ((path, 0) for path, _ in uses if path), (hint for _, hint in uses))
        for key, uses in found.items()
    ]


def _vocabulary() -> Iterator[tuple[Key, str]]:
    """The words that the code takes from tables, and so never spells out in a `tr`."""
    for name in (*BUILT_INS, *STATEMENTS):
        yield ("command", name), _TYPED
    for command, words in SMALL_WORDS.items():
        yield from ((("word", word), f"after `{command}`; {_TYPED}") for word in words)
    for word in ("yes", "no", "true", "false", "none"):
        yield ("word", word), f"an answer or a value; {_TYPED}"
    yield from ((("", sort), "a sort of declaration") for sort in SORTS)
    yield from ((("", tag.value), "a type") for tag in Tag)
    yield from ((("", counts.value), "which modifier of a group counts") for counts in Counts)
    yield from (_count_of(f"{sort}s") for sort in ("preset", "condition", "feature", "row"))
    for word in ("rulings", "commands", "marks", "refused", "error", "usage"):
        yield ("", word), "a heading"
    yield ("", "{unit} {count}"), "the clock, as in `round 2`"
    yield ("", ", "), "between the items of a list"
    yield ("", ": "), "after a label, such as `refused`"
    yield ("", "; "), "between two clauses"


def _count_of(plural: str) -> tuple[Key, str]:
    return ("", f"{{count}} {plural}"), "any number: give its forms as {count} {count|one|other}"


def _marked(module: ast.Module) -> Iterator[tuple[Key, str]]:
    parents = {child: node for node in ast.walk(module) for child in ast.iter_child_nodes(node)}
    calls = (node for node in parents if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", "")
        texts = [
            a.value for a in call.args if isinstance(a, ast.Constant) and isinstance(a.value, str)
        ]
        if name == "counted" and texts:
            yield _count_of((*texts, f"{texts[0]}s")[1])
        elif name in ("past_limit", "too_large"):
            units = (a.value for a in call.args[2:3] if isinstance(a, ast.Constant))
            yield from ((("", str(unit)), "what a limit counts") for unit in units)
        elif (
            name in ("tr", "Phrase", "phrase")
            and isinstance(call.args[0], ast.Constant)
            and re.search("[A-Za-z]", PLACEHOLDER.sub("", texts[0]))
        ):
            yield ("", texts[0]), _hint(call, texts[0], parents[call])


def _hint(call: ast.Call, text: str, parent: ast.AST) -> str:
    """A piece of a sentence comes with the code around it."""
    if text != text.strip(" ,;") or " " not in text:
        return f"in: {ast.unparse(parent)[:160]}"
    values = ((each.arg, ast.unparse(each.value)) for each in call.keywords)
    return "; ".join(f"{{{name}}} is {code[:60]}" for name, code in values if name != code)


def main() -> None:
    wanted = messages()
    for code in map(language_code, sys.argv[1:]) if sys.argv[1:] else catalogues_in(PACKAGE):
        if not code:
            sys.exit("give languages' codes, such as ja or pt_BR")
        update(PACKAGE, code, wanted)


if __name__ == "__main__":
    main()
