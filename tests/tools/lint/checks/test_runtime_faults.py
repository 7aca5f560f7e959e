"""Zero divisors and missed lookups that come by way of a table, a default or a local."""

import textwrap

import pytest

from rulewright import lint

BOOK = """\
format: 1
name: remove
tables:
  shares:
    doc: How many split the loot.
    roll: d2
    type: int
    rows: {{1: 0, 2: 3}}
procedures:
  rule:
    params: {{n: int = 0}}
    do: |
      say n
{}
"""


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("return 6 / roll(shares)", ["zero-divisor"]),
        ("return 6 / shares[d2]", ["zero-divisor"]),
        ("return 6 / (roll(shares) + 1)", []),
        ("let heads = roll(shares)\nreturn 6 / heads if heads > 0 else 0", []),
        ("return 6 / n", ["zero-divisor"]),
        ('require n > 0, "no"\nreturn 6 / n', []),
        ("let xs = [1, 2]\nreturn xs[d6]", ["lookup-can-miss"]),
        ("let xs = [1, 2]\nreturn xs[d2 - 1]", []),
        ("let xs = [1, 2]\nxs += [3]\nreturn xs[2]", []),
        ("let xs = [1, 2]\nlet i = d6\nreturn xs[i] if i < len(xs) else 0", []),
        ('let m = {"a": 1}\nreturn m["b"]', ["lookup-can-miss"]),
        ('let m = {"a": 1}\nm["b"] = 2\nreturn m["b"]', []),
        ('say "# rulewright: ignore never-true {d6 > 6}"', ["never-true"]),
    ],
)
def test_findings(write, code, expected):
    path = write("remove.yaml", BOOK.format(textwrap.indent(code, " " * 6)))
    assert [finding.code for finding in lint(path)] == expected


@pytest.mark.parametrize("code", ['":)"', '"(sic"', "(n + 1) * (n + 2)"])
def test_a_finding_quotes_code_as_it_is_written(write, code):
    (found,) = lint(write("remove.yaml", BOOK.format(" " * 6 + code)))
    assert found.message == f"`{code}` does nothing"
