"""Each code has a sample that gives it, and docs/lint-checks.md is what those samples show.

Run this file with Python to write the page again.
"""

import ast
import builtins
import contextlib
import tempfile
import textwrap
from functools import cache
from pathlib import Path
from unittest import mock

import pytest
from ruamel.yaml import YAML

from rulewright.interpreter.shell.text.diagnostics import draw_diagnostic
from rulewright.interpreter.tools.lint.codes import CHECKS
from rulewright.interpreter.tools.lint.linter import lint_rulebooks

ROOT = Path(__file__).parents[3]
PAGE = ROOT / "docs" / "lint-checks.md"
FAMILIES = YAML(typ="safe", pure=True).load(Path(__file__).with_name("catalogue.yaml"))
ENTRIES = {code: entry for family in FAMILIES.values() for code, entry in family.items()}
MARK = "  # here"
OPENING = """\
# Lint's checks

Every code that [`rulewright lint`](lint.md) can report, with a sample and what lint says of it.
The samples leave out their first two lines, `format: 1` and `name: game`. The codes of loading
are always errors, and cannot be silenced.

`python tests/tools/lint/test_catalogue.py` writes this page from `tests/tools/lint/catalogue.yaml`.
"""


def files_of(code):
    entry = ENTRIES[code]
    main = entry.get("whole") or "format: 1\nname: game\n" + entry["sample"]
    return {**entry.get("files", {}), "rulebook.yaml": main}


def _open_unless_locked(path, *arguments, _open=builtins.open, **named):
    if str(path).endswith("locked.yaml"):
        raise PermissionError(13, "Permission denied")
    return _open(path, *arguments, **named)


@cache
def findings_of(code):
    """Each finding as JSON and as drawn."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, text in files_of(code).items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text.replace(MARK, ""), encoding="utf-8")
        Path("locked.yaml").touch()
        Path("picture.yaml").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\0\0\0\0\0")
        with mock.patch("builtins.open", _open_unless_locked):
            findings = lint_rulebooks(["."]).findings
        here = f"{Path.cwd()}{Path('/')}"
        return [(f.to_json(), draw_diagnostic(f).replace(here, "")) for f in findings]


def page():
    parts = [OPENING, "| Family | Codes |\n|---|---|"]
    for title, family in FAMILIES.items():
        parts[1] += f"\n| {title} | {', '.join(f'[`{code}`](#{code})' for code in family)} |"
    for title, family in FAMILIES.items():
        parts.append(f"## {title}")
        parts += (part for code, entry in family.items() for part in _section(code, entry))
    return "\n\n".join(part.strip("\n") for part in parts) + "\n"


def _section(code, entry):
    severity, summary = CHECKS.get(code, ("error", ""))
    about = " ".join(filter(None, (f"**{severity.title()}.**", summary, entry.get("about"))))
    yield f"### {code}"
    yield textwrap.fill(about, 100, break_on_hyphens=False)
    for name, text in entry.get("files", {}).items():
        yield f"```{Path(name).suffix[1:]}\n# {name}\n{text.replace(MARK, '')}```"
    if sample := entry.get("whole") or entry["sample"]:
        yield f"```yaml\n{sample.replace(MARK, '')}```"
    yield from (f"```text\n{drawn}\n```" for _, drawn in findings_of(code))


def codes_in(*stages):
    """The first argument of every call that makes a diagnostic."""
    makers = ("Mistake", "Diagnostic", "add", "fail", "finding")
    for path in (path for stage in stages for path in (ROOT / "interpreter").glob(stage)):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            is_call = isinstance(node, ast.Call) and len(node.args) > 1
            if is_call and ast.unparse(node.func).split(".")[-1] in makers:
                parts = ast.walk(node.args[0])
                texts = (part.value for part in parts if isinstance(part, ast.Constant))
                yield from (text for text in texts if isinstance(text, str) and text)


@pytest.mark.parametrize("code", ENTRIES)
def test_a_sample_gives_its_code_at_its_line_and_nothing_else(code):
    marked = [
        (name, number, code, CHECKS[code].severity if code in CHECKS else "error")
        for name, text in files_of(code).items()
        for number, line in enumerate(text.splitlines(), 1)
        if line.endswith(MARK)
    ]
    found = [data for data, _ in findings_of(code)]
    assert [(f["file"], f["line"], f["code"], f["severity"]) for f in found] == marked
    assert all(f["hint"] for f in found)


def test_every_code_has_a_sample():
    loading = set(codes_in("source/*.py", "syntax/*.py", "rulebook/*.py", "check/*.py"))
    assert set(ENTRIES) == loading | set(CHECKS)


def test_every_code_of_lint_is_reported_somewhere():
    assert set(CHECKS) <= set(codes_in("tools/lint/**/*.py"))


def test_the_page_is_what_the_samples_show():
    assert PAGE.read_text(encoding="utf-8") == page(), f"run `python {__file__}`"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
