"""`rulewright lint` and `rulewright.lint`: what they take, print and exit with."""

import gzip
import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

import rulewright

ROOT = Path(__file__).parents[3]
SARIF_SCHEMA = Path(__file__).parent / "sarif" / "sarif-2.1.0-rtm.5.json.gz"
HEAD = "format: 1\nname: game\n"
SOUND = "procedures:\n  act:\n    do: return d6\n"
IDLE = "procedures:\n  act:\n    do: |\n      let x = 1\n"
BROKEN = "procedures:\n  act:\n    do: return nothing\n"


@pytest.fixture(autouse=True)
def _in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def places(*paths):
    return [(f.file.replace(os.sep, "/"), f.line, f.code) for f in rulewright.lint(*paths)]


@pytest.mark.parametrize(
    ("rules", "usual", "strict"), [(SOUND, 0, 0), (IDLE, 0, 1), (BROKEN, 1, 1), ("a: [", 1, 1)]
)
@pytest.mark.parametrize("form", ["text", "json", "github", "sarif"])
def test_exit_codes(cli, write, form, rules, usual, strict):
    path = write("game.yaml", HEAD + rules)
    assert cli("lint", path, "--format", form).exit_code == usual
    assert cli("lint", path, "--format", form, "--strict").exit_code == strict


def test_what_is_not_there_is_a_wrong_call(cli, write):
    write("notes/party.yaml", "characters: []")
    for reference in ("nowhere.yaml", "notes"):
        done = cli("lint", reference)
        assert (done.exit_code, done.stdout) == (2, "")
        assert reference in done.stderr
        with pytest.raises(rulewright.RulebookError):
            rulewright.lint(reference)


def test_json_and_the_library_give_the_same_fields(cli, write):
    write("game.yaml", HEAD + IDLE)
    [[found]] = cli("lint", "game.yaml", "--format", "json").json
    assert list(found) == ["file", "line", "column", "code", "severity", "message", "hint"]
    assert list(found.values())[:5] == ["game.yaml", 6, 11, "unused-local", "warning"]
    [finding] = rulewright.lint("game.yaml")
    assert {key: getattr(finding, key) for key in found} == found


def test_text_shows_the_line_and_a_count(cli, write):
    shown = cli("lint", write("game.yaml", HEAD + IDLE)).stdout
    assert "game.yaml:6:11" in shown
    assert "let x = 1" in shown
    assert shown.endswith("1 warning in 1 rulebook.\n")


def test_a_rulebooks_text_cannot_start_an_annotation(cli, write):
    write("a,b.yaml", HEAD + 'examples:\n  "50%\\n::error::\\e[2J": expect false\n')
    [line] = cli("lint", "a,b.yaml", "--format", "github").stdout.splitlines()
    assert line.startswith("::error file=a%2Cb.yaml,line=4,col=26,")
    assert "50%25%0A::error::" in line
    assert "\x1b" not in line


@pytest.mark.parametrize("rules", [SOUND, IDLE + "      say nothing\n", "a: ["])
def test_sarif_is_valid(cli, write, rules):
    schema = json.loads(gzip.decompress(SARIF_SCHEMA.read_bytes()))
    write("my games/騎士.yaml", HEAD + rules)
    [log] = cli("lint", "my games", "--format", "sarif").json
    jsonschema.validate(log, schema)
    [run] = log["runs"]
    assert bool(run["results"]) == (rules != SOUND)
    for result in run["results"]:
        assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"]
        uri = result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
        assert uri == "my%20games/%E9%A8%8E%E5%A3%AB.yaml"


def test_a_folder_gives_every_rulebook_in_it_and_no_other_yaml(write):
    write("a/rulebook.yaml", "name: [")
    write("b/deep/game.yml", HEAD + "include: [parts/rules.yaml]")
    write("b/deep/parts/rules.yaml", IDLE)
    write("c.yaml", "name: game\n" + SOUND)
    write("party.yaml", "format: 1\ncharacters: []")
    write("mkdocs.yml", "name: docs\nformat: html\nnav: [")
    write(".github/workflows/ci.yml", HEAD + BROKEN)
    assert places(".") == [
        ("a/rulebook.yaml", 1, "yaml-quote"),
        ("b/deep/parts/rules.yaml", 4, "unused-local"),
        ("c.yaml", 1, "missing-key"),
    ]


def test_an_included_file_is_linted_through_its_rulebook(write):
    write("game/rulebook.yaml", HEAD + "include: [parts/a.yaml, parts/b.yaml]")
    write("game/parts/a.yaml", "procedures:\n  use:\n    do: return act()\n")
    write("game/parts/b.yaml", HEAD + IDLE.replace("1\n", "1\n      return 2\n"))
    expected = [("game/parts/b.yaml", 6, "unused-local")]
    assert places("game/parts/a.yaml") == expected
    assert places("game/parts/a.yaml", "game/parts/b.yaml", "game") == expected


def test_an_included_file_with_broken_yaml_is_still_placed(write):
    write("rulebook.yaml", HEAD + "include: [a.yaml]")
    write("a.yaml", "\t- [")
    assert {file for file, _, _ in places("a.yaml")} == {"a.yaml"}
    assert "missing-key" not in {code for _, _, code in places("a.yaml")}


def test_one_run_finds_what_loading_and_lint_each_find(skirmish, write):
    text = Path(skirmish).read_text("utf-8").replace("target.defence", "target.defense")
    text = text.replace("5-9:", "6-9:").replace("might: 5", "might: 7")
    text = text.replace("self.hp > 0}", "self.hp >= 0}")
    codes = {code for _, _, code in places(write("game.yaml", text))}
    assert codes == {"unknown-name", "table-gap", "out-of-bounds", "always-true", "guard-loop"}


def test_a_mistake_does_not_make_what_it_hides_look_unused(write):
    rules = """\
        procedures:
          bonus: {private: true, do: return 1}
          act:
            params: {edge: int}
            do: |
              let die = d6
              return (die + edge + bonus()
        """
    write("rulebook.yaml", HEAD + "include: [rules.yaml]")
    write("rules.yaml", rules)
    assert [code for _, _, code in places(".")] == ["syntax"]


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        (["let x = 1  # rulewright: ignore unused-local"], []),
        (["# rulewright: ignore[unused-local] for later", "", "let x = 1"], []),
        (["let x = d6 > 6  # rulewright: ignore never-true, unused-local"], []),
        (["let x = d6 > 6  # rulewright: ignore never-true"], ["unused-local"]),
        (["let x = 1  # rulewright: ignore unused-local", "let y = 2"], ["unused-local"]),
        (["let x = 1  # rulewright: ignore"], ["unused-local", "unused-ignore"]),
        (["say nothing  # rulewright: ignore unknown-name"], ["unknown-name"]),
    ],
)
def test_a_comment_silences_its_code_at_its_place(write, lines, left):
    body = "".join(f"      {line}\n" for line in lines)
    path = write("game.yaml", HEAD + "procedures:\n  act:\n    do: |\n" + body)
    assert [code for _, _, code in places(path)] == left


def house_rule(write, base, rules):
    write("base.yaml", base)
    return places(write("house.yaml", HEAD + "extends: base.yaml\n" + rules))


def test_a_house_rule_is_not_blamed_for_its_base(write):
    base = HEAD + IDLE + "tables:\n  omen: {roll: 1d6, rows: {1-2: a, 4-6: b}}\n"
    assert house_rule(write, base, "procedures:\n  rest: {do: return 1}\n") == []


@pytest.mark.parametrize(
    ("rules", "found"),
    [
        ("tables:\n  scar:\n    rows: {7: a lucky escape}", []),
        ("procedures:\n  blow: {do: return 1}", []),
        ("procedures:\n  parry: {do: return 1}", []),
        ("options:\n  critical_on: {default: 21}", []),
        ("tables:\n  scar:\n    roll: 1d12", [(6, "missing-row")]),
        ("tables:\n  scar:\n    rows: {5-9: null}", [(5, "table-gap")]),
        ("procedures:\n  blow: {do: 'return \"hard\"'}", [(5, "misfit-replacement")]),
        ("procedures:\n  attack_roll: null", [(5, "misfit-replacement")]),
        ("procedures:\n  blwo: {do: return 1}", [(5, "misspelt-replacement")]),
        ("options:\n  critical_in: int = 19", [(5, "misspelt-replacement")]),
        ("triggers:\n  bleeed: {on: end of round, do: pass}", [(5, "misspelt-replacement")]),
        ("kinds:\n  fighter:\n    derived: {defense: 12}", [(6, "misspelt-replacement")]),
        ("kinds:\n  fighter:\n    stats:\n      might: {max: 4}", [(7, "misfit-replacement")]),
    ],
)
def test_what_a_house_rule_causes_is_found_in_it(skirmish, write, rules, found):
    expected = [("house.yaml", line, code) for line, code in found]
    assert house_rule(write, Path(skirmish).read_text("utf-8"), rules) == expected


def test_a_base_that_does_not_load_is_reported_once(write):
    assert house_rule(write, HEAD + BROKEN, "") == [("base.yaml", 5, "unknown-name")]
    assert places(".") == [("base.yaml", 5, "unknown-name")]


def test_several_processes_find_the_same(write):
    for name, rules in (("a", IDLE), ("b", BROKEN), ("c", SOUND)):
        write(f"{name}.yaml", HEAD + rules)
    command = [sys.executable, "-m", "rulewright", "lint", ".", "--jobs"]
    one, three = (subprocess.run([*command, n], capture_output=True, text=True) for n in "13")
    assert (one.returncode, one.stdout, one.stderr) == (three.returncode, three.stdout, "")
    assert "1 error and 1 warning in 3 rulebooks" in one.stdout


def test_the_hook_passes_over_other_yaml(cli, write):
    [hook] = YAML(typ="safe", pure=True).load(ROOT / ".pre-commit-hooks.yaml")
    arguments = shlex.split(hook["entry"])[1:]
    other = write(".github/workflows/ci.yml", "name: CI\non: push\njobs: {}")
    assert cli(*arguments, other).exit_code == 0
    assert cli(*arguments, other, write("game.yaml", HEAD + BROKEN)).exit_code == 1
    assert cli("lint", other).exit_code == 1


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_the_hook_sees_a_commit_that_only_deletes_an_included_file(cli, write):
    [hook] = YAML(typ="safe", pure=True).load(ROOT / ".pre-commit-hooks.yaml")
    arguments = shlex.split(hook["entry"])[1:]
    write("game/rulebook.yaml", "format: 1\nname: x\ninclude: [more.yaml]\n")
    write("game/more.yaml", "examples:\n  sums: expect 1 + 1 == 2\n")
    git = ["git", "-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "commit.gpgsign=no"]
    for words in ("init -q", "add .", "commit -qm first"):
        subprocess.run([*git, *words.split()], check=True)
    assert hook["always_run"]
    assert cli(*arguments).exit_code == 0
    subprocess.run([*git, "rm", "-q", "game/more.yaml"], check=True)
    done = cli(*arguments)
    assert (done.exit_code, "no file `more.yaml`" in done.stdout) == (1, True)


def test_sarif_doubles_braces_and_describes_each_rule(cli, write):
    book = write("a.yaml", 'format: 1\nname: a\n"{0}": 1\n')
    [run] = cli("lint", book, "--format", "sarif").json[0]["runs"]
    assert "`{{0}}`" in run["results"][0]["message"]["text"]
    [rule] = run["tool"]["driver"]["rules"]
    assert rule["fullDescription"]["text"] in rule["help"]["text"]


@pytest.mark.skipif(os.name == "nt" or not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    ("paths", "strict", "exit_code"),
    [("my game.yaml\n", "false", 0), ("my game.yaml\n", "true", 1), (". .\n", "false", 0)],
)
def test_the_actions_step_annotates_and_writes_sarif(write, paths, strict, exit_code):
    step = YAML(typ="safe", pure=True).load(ROOT / "action.yml")["runs"]["steps"][-1]
    write("my game.yaml", HEAD + IDLE)
    given = {"RULEBOOKS": paths, "STRICT": strict, "SARIF": "lint.sarif"}
    given["PYTHON"] = sys.executable
    assert set(given) == set(step["env"])
    command = ["bash", "-e", "-c", step["run"]]
    done = subprocess.run(command, env=os.environ | given, capture_output=True, text=True)
    assert done.returncode == exit_code
    assert done.stdout.startswith("::warning file=my game.yaml,line=6,col=11,")
    assert json.loads(Path("lint.sarif").read_text("utf-8"))["version"] == "2.1.0"
