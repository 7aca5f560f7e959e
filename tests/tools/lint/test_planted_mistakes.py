"""Mistakes planted in the bundled rulebooks are each found, at their line and column."""

import re
import shutil
from pathlib import Path

import pytest
from ruamel.yaml import YAML

import rulewright
from rulewright.interpreter.tools.lint.codes import CHECKS
from rulewright.interpreter.tools.lint.linter import lint_rulebooks

RULEBOOKS = Path(__file__).parents[3] / "rulebooks"
PLANTED = YAML(typ="safe", pure=True).load(Path(__file__).with_name("planted.yaml"))
# These take a new file, or a result that nothing in the base uses.
NOT_PLANTED = {"not-included", "unmatched-row", "changed-result", "wrong-placeholder"}
NOT_PLANTED |= {f"{fault}-translation" for fault in ("missing", "stale", "untypable")}


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    """A copy of the rulebooks, with few of their examples."""
    folder = shutil.copytree(RULEBOOKS, tmp_path_factory.mktemp("planted") / "games")
    # The examples would take most of the time, and must not be what finds a mistake.
    for main in folder.glob("*/rulebook.yaml"):
        text = re.sub(r"(?m)^ *- examples/(?!rolls).*\n", "", main.read_text("utf-8"))
        main.write_text(text, "utf-8")
    (folder / "srd5/packs/monsters.yaml").write_text("presets: {}")
    for catalogues in folder.glob("*/locale"):
        shutil.rmtree(catalogues)
    return folder


def test_each_of_lints_checks_has_a_mistake_to_find():
    assert set(CHECKS) - {planted[3] for planted in PLANTED.values()} <= NOT_PLANTED


def test_nothing_is_found_until_it_is_planted(games):
    paths = {games / planted[0] for planted in PLANTED.values()}
    found = lint_rulebooks(map(str, paths)).findings
    assert [(f.code, f.span.place) for f in found] == []


@pytest.mark.parametrize("kind", PLANTED)
def test_a_planted_mistake_is_found_at_its_place(kind, games, request):
    name, sound, mistaken, code, *elsewhere = PLANTED[kind]
    path = games / name
    text = path.read_text("utf-8")
    request.addfinalizer(lambda: path.write_text(text, "utf-8"))
    assert sound in text, "the rulebook has changed; plant this mistake somewhere else"
    planted = text.replace(sound, mistaken.replace("@", ""), 1)
    path.write_text(planted, "utf-8")
    offset = planted.index(elsewhere[0]) if elsewhere else text.index(sound) + mistaken.index("@")
    place = planted.count("\n", 0, offset) + 1, offset - planted.rfind("\n", 0, offset)

    found = [(Path(f.file), (f.line, f.column), f.code) for f in rulewright.lint(path)]

    assert (path, place, code) in found
