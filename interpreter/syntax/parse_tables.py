"""Lark's tables for the grammar, which are slow to build and so ship with it, ready made."""

from __future__ import annotations

import io
import os
import pickle
import zlib
from typing import Any

import lark

from rulewright.interpreter.source import cache
from rulewright.interpreter.source.files import PACKAGE

GRAMMAR = os.path.join(PACKAGE, "grammar", "rulewright.lark")
SHIPPED = os.path.join(PACKAGE, "grammar", "parse_tables.json")


def parser(transformer: object) -> lark.Lark:
    if not (saved := cache.read(name := tables_name())):
        cache.write(name, saved := pickle.dumps(shipped().get(name) or built()))
    # Lark's public `load` cannot take a transformer.
    restore: Any = lark.Lark._load_from_dict
    return restore(**pickle.loads(saved), transformer=transformer)  # type: ignore[no-any-return]


def tables_name() -> str:
    """Tables are good for just one grammar and one version of Lark."""
    return f"parser-{lark.__version__}-{zlib.crc32(_grammar().encode()):x}"


def shipped() -> Any:
    import json

    moves: dict[str, Any] = {}  # equal ones are shared, which makes the pickle quick to load

    def numbered(keyed: dict[str, Any]) -> dict[Any, Any]:
        if not all(map(str.isdigit, keyed)):
            return keyed
        return {
            int(key): moves.setdefault(repr(value), value) if isinstance(value, list) else value
            for key, value in keyed.items()
        }

    with open(SHIPPED, encoding="utf-8") as file:
        return json.load(file, object_hook=numbered)


def built() -> Any:
    starts = ["line", "arm", "expression", "type"]
    new = lark.Lark(_grammar(), parser="lalr", lexer="basic", start=starts, keep_all_tokens=True)
    new.save(saved := io.BytesIO())
    return pickle.loads(saved.getvalue())


def _grammar() -> str:
    with open(GRAMMAR, encoding="utf-8") as file:
        return file.read()


if __name__ == "__main__":
    import json

    with open(SHIPPED, "w", encoding="utf-8") as target:
        json.dump({tables_name(): built()}, target, separators=(",", ":"))
