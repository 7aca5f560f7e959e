"""`rulewright new` writes a rulebook that passes every check, and overwrites nothing."""

import json
import re
import shlex
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import pytest
from jsonschema import validate
from ruamel.yaml import YAML


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def read(path):
    return YAML(typ="safe", pure=True).load(Path(path).read_text(encoding="utf-8"))


def test_the_workflows_commands_pass_and_the_examples_cover_everything(cli, monkeypatch):
    assert cli("new", "quest").exit_code == 0
    monkeypatch.chdir("quest")
    steps = read(".github/workflows/rules.yml")["jobs"]["check"]["steps"]
    commands = [
        shlex.split(s["run"])[1:] for s in steps if s.get("run", "").startswith("rulewright")
    ]
    assert [words[0] for words in commands] == ["lint", "test", "playtest"]
    for words in [*commands, ["demo", "."]]:
        done = cli(*words)
        assert done.exit_code == 0, done.output
    assert "no example reaches" not in cli("test", ".", "--coverage").stdout


def test_editors_are_pointed_to_a_schema_that_accepts_the_rulebook(cli):
    cli("new", "quest")
    first = Path("quest/rulebook.yaml").read_text(encoding="utf-8").splitlines()[0]
    schema = json.loads(Path("quest", first.partition("$schema=")[2]).read_text(encoding="utf-8"))
    validate(read("quest/rulebook.yaml"), schema)
    assert "procedures" in schema["properties"]


@pytest.mark.parametrize(
    "name", ["My Game", "聖杯の夜", "no", "null", "010", "a/b/deep/", "it's #1, {x}", "@BASE@"]
)
def test_an_odd_name_is_kept(cli, name):
    assert cli("new", name).exit_code == 0
    assert read(Path(name, "rulebook.yaml"))["title"] == Path(name).name
    assert cli("test", name, "--json").json[0]["passed"] == 3


@pytest.mark.parametrize("name", ["", " ", "two\nlines", "x" * 300])
def test_an_impossible_name_is_refused(cli, name, tmp_path):
    assert cli("new", name).exit_code == 2
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("there", ["quest", "quest/README.md", "quest/rulebook.yaml"])
def test_nothing_is_overwritten(cli, write, tmp_path, there):
    mine = Path(write(there, "mine"))
    done = cli("new", "quest")
    assert (done.exit_code, "already exists" in done.stderr) == (2, True)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [mine]
    assert mine.read_text() == "mine"


@pytest.mark.parametrize("base", ["blades", "base game"])
def test_a_house_rule_passes_also_with_its_sample_replacement(cli, base):
    cli("new", "base game")
    assert cli("new", "ours/house", "--extends", base).exit_code == 0
    book = Path("ours/house/rulebook.yaml")
    assert read(book)["extends"] in ("blades", "../../base game/rulebook.yaml")
    for words in (["lint", "--strict"], ["test"], ["demo"], ["playtest", "--games", 2]):
        done = cli(*words, "ours/house")
        assert done.exit_code == 0, done.output
    before, _, after = book.read_text(encoding="utf-8").partition("to try it:\n")
    book.write_text(before + "\n" + re.sub("(?m)^  # ", "  ", after), encoding="utf-8")
    assert len(read(book)["procedures"]) == 2
    assert cli("lint", "--strict", "ours/house").exit_code == 0


def test_a_missing_base_writes_nothing(cli, tmp_path):
    assert cli("new", "house", "--extends", "nowhere").exit_code == 2
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("origin", "source"),
    [
        (None, ""),
        ({"url": "file:///checkout", "dir_info": {}}, ""),
        (
            {"url": "https://me:pw@git.example/r", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "git+https://git.example/r@abc",
        ),
    ],
)
def test_the_workflow_installs_from_where_this_came_from(cli, monkeypatch, origin, source):
    installed = SimpleNamespace(read_text=lambda name: origin and json.dumps(origin))
    monkeypatch.setattr(metadata, "distribution", lambda name: installed)
    done = cli("new", "quest")
    assert read("quest/.github/workflows/rules.yml")["env"] == {"RULEWRIGHT_SOURCE": source}
    assert ("set RULEWRIGHT_SOURCE" in done.stdout) == (not source)
