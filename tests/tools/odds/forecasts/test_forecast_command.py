"""Asking for a forecast: sides, flags, comparisons, the log, cores and Ctrl-C."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from rulewright import Game, RulebookError, lint, load
from rulewright.api.game import session_of

SURE = ("Ada.needs = 1", "Bor.needs = 1")
SETUP = "add fighter Ada speed=1\nadd fighter Bor\n"


def names(case):
    return [each["name"] for each in case["characters"]]


def test_a_seed_gives_one_answer_on_any_number_of_cores(table):
    game = table("Bor.charms = 1")
    one, three = (game.forecast("Ada", "Bor", runs=95, plus=["thug"], jobs=n) for n in (1, 3))
    assert one == three
    assert one["runs"] == 95
    assert one["rounds"] != game.forecast("Ada", "Bor", runs=95, seed=2)["rounds"]


def test_without_runs_it_goes_on_until_it_is_sharp(table):
    game = table("Ada.hp = 1", "Bor.hp = 1")
    result = game.forecast("Ada", "Bor")
    assert result == game.forecast("Ada", "Bor", jobs=2)
    assert 1200 < result["runs"] <= 1600
    assert result["interval"][1] - result["interval"][0] <= 0.05
    assert table(*SURE).forecast("Ada", "Bor")["runs"] == 500


def test_a_seed_that_was_chosen_repeats_the_answer(table):
    game = table(seed=None)
    first = game.forecast("Ada", "Bor", runs=30)
    assert first == game.forecast("Ada", "Bor", runs=30, seed=first["seed"])


def test_groups_offstage_and_bystanders(table):
    rules = "triggers: {heckle: {on: start of turn, for: fighter, when: self.speed == 9, do: 'for w in every(fighter): w.hp = 0'}}"  # noqa: E501
    lines = ["add fighter Cy --offstage", "add horse Dob", "group party Ada Cy Dob"]
    lines += ["add thug Thug --count 2 --offstage", "group thugs Thug_1 Thug_2", "Bor.speed = 9"]
    outcome = table(*SURE, *lines, rules=rules).do("forecast party thugs --runs 20")
    assert names(outcome.result) == ["Ada", "Thug_1", "Thug_2"]
    assert outcome.result["win"] == 1
    assert outcome.result["characters"][0]["spent"]["HP"] > 0
    assert outcome.notes == ["Cy is left out: offstage", "Dob is left out: not a fighter"]


def test_only_those_who_do_not_fight_are_said_to_be_left_out(table):
    game = table(*SURE, "add fighter Cy --offstage", "add fighter Di", "group party Ada Cy")
    assert game.do("forecast party,Di Bor --runs 2").notes == ["Cy is left out: offstage"]
    outcome = game.do("forecast party Cy --runs 2")
    assert (names(outcome.result), outcome.notes) == (["Ada", "Cy"], [])


def test_each_comparison_is_a_column(table, write):
    game = table(*SURE, "add thug Cy needs=1 --offstage", allow_files=True)
    tough = "format: 1\nname: tough\nextends: duel.yaml\ntactics: {hit: {when: self.speed == 0}}"
    flags = '--plus thug,thug --plus Cy --plus Bor --with "Ada.hp = 2"'
    flags += f" --versus {write('tough.yaml', tough)}"
    outcome = game.do(f"forecast Ada Bor --runs 5 {flags}")
    cases = outcome.result["compared"]
    assert [case["label"] for case in cases] == [
        "+ thug, thug",
        "+ Cy",
        "+ Bor",
        "Ada.hp = 2",
        "tough",
    ]
    assert [names(case)[2:] for case in cases] == [["thug", "thug_2"], ["Cy"], ["Bor_2"], [], []]
    assert (outcome.result["win"], [case["win"] for case in cases[1:]]) == (1, [0, 0, 0, 0])
    assert re.search(r"as it is +\+ thug, thug +\+ Cy", game.describe(outcome))


def test_the_log_is_of_the_fight_that_was_counted(table):
    game = table("Bor.charms = 1")
    result = game.forecast("Ada", "Bor", runs=30, log="loss")
    log = result["log"]
    assert (log["run"], log["ending"]) == (result["samples"]["loss"], "loss")
    assert log == game.forecast("Ada", "Bor", runs=1, log=log["run"])["log"]
    assert log["steps"][-1]["changes"] == [{"who": "Ada", "field": "HP", "from": 1, "to": 0}]
    assert game.do("forecast Ada Bor --runs 5 --log draw").notes


def test_the_log_reads_as_the_table_does(table):
    game = table(*SURE, "Bor.hp = 1", "Bor.charms = 1")
    assert game.describe(game.do("forecast Ada Bor --runs 1 --log")).splitlines()[-6:] == [
        "  Fight 1: won by Ada",
        "  Round 1",
        "    Ada: hit",
        "      Ada strikes Bor: hit",
        "      Bor: Burn a charm against Ada? no",
        "      Bor: HP 1 → 0",
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("forecast Ada", "needs more"),
        ("forecast Ada Bor Ada", "two sides"),
        ("forecast Ada Zed", "nobody called `Zed`"),
        ("forecast Ada all", "Ada is on both sides"),
        ("forecast Ada Dob", "Dob is not a fighter"),
        ("forecast Ada Bor --with Bor.hp = 0", "nobody in Bor can fight"),
        ("forecast Ada Bor --runs 0", "outside its limits"),
        ("forecast Ada Bor --runs 1,5", "whole number"),
        ("forecast Ada Bor --jobs 999", "outside its limits"),
        ("forecast Ada Bor --log lost", "fight's number"),
        ("forecast Ada Bor --plus", "needs one value"),
        ("forecast Ada Bor --plus horse", "not a fighter"),
        ("forecast Ada Bor --plus thog", "thog"),
        ("forecast Ada Bor" + " --plus thug" * 8, "8 cases"),
        ("forecast Ada Bor --versus duel.yaml", "cannot reach files"),
        ("forecast Ada Bor --dice 3", "takes no `--dice`"),
    ],
)
def test_a_wrong_line_says_what_is_wrong(table, line, words):
    error = table("add horse Dob").do(line).error
    assert error.kind == "usage"
    assert words in error.message


def test_a_supposed_line_writes_no_file(table, tmp_path):
    path = tmp_path / "party.yaml"
    assert not table(allow_files=True).do(f"forecast Ada Bor --with export {path}").ok
    assert not path.exists()


def test_a_rulebook_with_no_forecast_says_so(skirmish):
    game = Game(skirmish)
    assert "does not say how a fight is played out" in game.do("forecast A B").error.message


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("forecast: {step: tunr}", "no unit of time `tunr`"),
        ("forecast: {rounds: 0}", "from 1 to 1,000"),
        ("forecast: {standing: self.hp}", "bool"),
        ("forecast: {spends: {HP: 1d6}}", "may not roll"),
        ("tactics: {hit: {order: first}}", "whole number"),
        ("tactics: {w: {for: horse, do: pass}}", "is for a fighter"),
        ("tactics: {w: {answers: Burn, do: pass}}", "needs `returns`"),
        ("tactics: {w: {answers: Burn, returns: bool, do: return 1}}", "bool"),
        ("tactics: {w: {do: foe.hp = 0}}", "foe"),
    ],
)
def test_mistakes_in_a_rulebook(house, rules, words):
    with pytest.raises(RulebookError) as caught:
        load(house(rules))
    assert words in caught.value.diagnostics[0].message


@pytest.mark.parametrize(
    ("rules", "found"),
    [
        ("tactics: {w: {answers: Burn a charm, returns: bool, do: return true}}", []),
        (
            "tactics: {w: {answers: Eat a charm, returns: bool, do: return true}}",
            ["unused-procedure"],
        ),
        ("forecast: null\ntactics: {w: {do: pass}, hit: null}", ["unused-procedure"]),
    ],
)
def test_lint_finds_tactics_that_cannot_run(house, rules, found):
    assert [each.code for each in lint(house(rules))] == found


def test_scripts_and_run_give_the_same_json(cli, duel, tmp_path):
    saved, line = tmp_path / "duel.game", "forecast Ada Bor --runs 40 --plus thug --log"
    played = cli("play", duel, "--game", saved, "--seed", 7, "--json", input=SETUP + line).json[-1]
    assert (played["result"]["runs"], played["result"]["seed"]) == (40, 7)
    assert cli("run", duel, *line.split(), "--game", saved, "--seed", 7, "--json").json == [played]


def test_workers_that_start_afresh_give_the_same_answer(cli, duel):
    program = (
        "import multiprocessing, rulewright.cli;"
        "multiprocessing.set_start_method('spawn'); rulewright.cli.main()"
    )
    words, lines = ["play", duel, "--json"], SETUP + "forecast Ada Bor --runs 40 --seed 1 --jobs "
    said = subprocess.check_output(
        [sys.executable, "-c", program, *words], input=lines + "2", text=True
    )
    assert json.loads(said.splitlines()[-1]) == cli(*words, input=lines + "1").json[-1]


def test_what_is_known_is_kept_after_ctrl_c_or_the_budget(table):
    game, seen = table(), []

    def interrupt(result):
        seen.append(result)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        game.forecast("Ada", "Bor", runs=10**6, progress=interrupt)
    assert seen == [game.forecast("Ada", "Bor", runs=1)]
    assert not session_of(game).progress
    result = game.do("forecast Ada Bor --runs 1,000,000 --budget 0.05").result
    assert result == game.forecast("Ada", "Bor", runs=result["runs"]) | {"stopped": "budget"}


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_terminal_shows_the_estimate_and_keeps_it_on_ctrl_c(duel, write):
    import pexpect

    script = write("long.play", SETUP + "forecast Ada Bor --runs 10000000 --jobs 2\nadd fighter Cy")
    child = pexpect.spawn(
        sys.executable,
        ["-m", "rulewright", "play", duel, script],
        encoding="utf-8",
        timeout=60,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    child.expect("to win, after")
    child.sendintr()
    said = child.read()
    child.close()
    assert child.exitstatus != 0
    assert "won by Ada" in said
    assert "stopped by Ctrl-C" in said
    assert "Cy" not in said


def test_a_house_rule_that_breaks_the_forecast_plays_without_it(table):
    game = table(rules="kinds: {fighter: {stats: {tricks: null}}}")
    assert game.do("strike Ada Bor").ok
    assert "a house rule has broken `forecast`" in game.do("forecast Ada Bor").error.message


def test_a_house_rule_that_breaks_play_too_does_not_load(house):
    with pytest.raises(RulebookError):
        load(house("kinds: {fighter: {resources: {charms: null}}}"))


def test_lint_blames_no_house_rule_for_a_tactic_that_is_set_aside(duel, house):
    helper = (
        "procedures:\n  breath: {private: true, params: {who: fighter}, do: return who.needs}\n"
    )
    base = Path(duel).read_text().replace("procedures:\n", helper)
    Path(duel).write_text(base + '  rest: {do: "self.hp += breath(self) + self.speed"}\n')
    path = house("clock: {turn: {order: self.needs}}\nkinds: {fighter: {stats: {speed: null}}}")
    assert list(load(path).misfits) == ["rest"]
    assert lint(path) == []
