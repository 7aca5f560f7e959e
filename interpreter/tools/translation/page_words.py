"""The words of the browser's pages, which are each `t("...")` of their scripts."""

from __future__ import annotations

import json
import re
from functools import cache
from pathlib import Path

from rulewright.interpreter.source.files import PACKAGE

_MARKED = re.compile(r'\bt\(\s*("(?:[^"\\]|\\.)*")')


@cache
def page_words() -> dict[str, Path]:
    """Each with a script that uses it."""
    scripts = sorted(Path(PACKAGE, "frontends", "web", "static").rglob("*.js"))
    return {
        json.loads(quoted): script
        for script in scripts
        for quoted in _MARKED.findall(script.read_text(encoding="utf-8"))
    }
