"""Calls for several characters, and the groups that name them."""

import pytest

from rulewright import Game

BOOK = """
format: 1
name: wells
kinds:
  person:
    figures: [guard]
    stats: {guard: int = 12}
    resources: {hp: {max: 20}, coins: {default: 3}}
  mule: {resources: {load: {max: 4}}}
conditions:
  wet: {for: person}
procedures:
  hurt:
    params: {who: person, amount: int}
    headline: "{who} takes {amount}"
    do: |
      who.hp -= amount
      return who.hp
  sting:
    params: {who: person, least: int, most: {type: dice, joined_by: /}}
    do: return max(least, roll(most))
  pay:
    params: {who: person}
    do: |
      who.hp -= 1
      say "{who} reaches for a purse"
      spend 2 from who.coins else "too poor"
      return who.coins
  greet:
    params: {who: person, other: person}
    do: return 1
  heads:
    params: {crowd: "list[person]"}
    do: return len(crowd)
  drown:
    params: {who: person, other: person}
    do: delete other
"""
CAST = ("add person Ada", "add person Bor coins=1", "add person Cy", "add mule Mo")


@pytest.fixture
def book(write):
    return write("wells.yaml", BOOK)


@pytest.fixture
def game(book, play):
    game = Game(book, allow_files=True)
    play(game, *CAST, "group party Cy Ada,Bor")
    return game


@pytest.mark.parametrize(
    ("word", "hurt"),
    [
        ("Ada,Cy", ["Ada", "Cy"]),
        ("Ada, Cy, Bor", ["Ada", "Cy", "Bor"]),
        ("party", ["Cy", "Ada", "Bor"]),
        ("PARTY", ["Cy", "Ada", "Bor"]),
        ("all", ["Ada", "Bor", "Cy"]),
        ("Bor,party", ["Bor", "Cy", "Ada"]),
        ("who=party", ["Cy", "Ada", "Bor"]),
        ("[Bor,Ada]", ["Bor", "Ada"]),
        ("every(person)", ["Ada", "Bor", "Cy"]),
    ],
)
def test_a_call_runs_for_each_in_order(game, play, word, hurt):
    outcome = play(game, f"hurt {word} 2")
    assert [row["who"] for row in outcome.to_json()["each"]] == hurt
    assert game.value("result") == [18] * len(hurt)
    play(game, "undo", "expect Ada.hp + Bor.hp + Cy.hp == 60")


def test_a_number_is_rolled_once_and_dice_for_each(game, play):
    outcome = play(game, "hurt Ada,Bor 2d6 --dice 3,4")
    assert outcome.result == (13, 13)
    rows = [row.split() for row in game.describe(outcome).splitlines()]
    assert rows[1][:2] == ["roll", "2d6"]
    assert rows[2:4] == [["Ada", "takes", "7"], ["Bor", "takes", "7"]]
    assert play(game, "sting party 2/1d6 --dice 1,5,6").result == (2, 5, 6)


@pytest.mark.parametrize(
    ("words", "result"),
    [
        ("1/1d6", 5),
        ("1／1d6", 5),
        ("1 1d6", 5),
        ("12//2/1d6", 6),
        ("1/1d6//2", 2),
        ("12//2 1d6", 6),
    ],
)
def test_one_word_fills_two_parameters(game, play, words, result):
    assert play(game, f"sting Ada {words} --dice 5").result == result


def test_a_refused_member_is_passed_over_with_nothing_changed(game, play):
    outcome = play(game, "pay party")
    assert outcome.result == (1, 1)
    assert game.value("[Ada.hp, Bor.hp, Cy.hp]") == [19, 20, 19]
    assert outcome.to_json()["each"][2] == {"who": "Bor", "ok": False, "text": "Bor: too poor"}
    assert outcome.messages == ["Cy reaches for a purse", "Ada reaches for a purse"]
    assert game.do("pay party").error.kind == "refused"
    play(game, "undo", "expect Ada.hp == 20 and Cy.coins == 3")


def test_a_refusal_of_someone_named_refuses_the_line(game):
    assert game.do("pay Ada,Bor").error.message == "Bor: too poor"
    assert game.value("[Ada.hp, Ada.coins]") == [20, 3]


def test_a_member_deleted_on_the_way_is_passed_over(game, play):
    rows = play(game, "group pair Ada Bor", "drown pair Bor").to_json()["each"]
    assert [row["ok"] for row in rows] == [True, False]


def test_members_who_cannot_take_part_are_listed(game, play):
    outcome = play(game, "group party Mo", "unstage Bor", "hurt party 1")
    assert outcome.to_json()["left_out"] == {"Bor": "offstage", "Mo": "not a person"}
    assert "left out: offstage" in game.describe(outcome)
    assert play(game, "heads party").result == 2
    assert game.value("len(party)") == 4
    assert play(game, "unstage party", "hurt party 1").result == (18, 18, 19)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("greet party all", "cannot both be several"),
        ("hurt Ada,Zed 1", "nobody called `Zed`"),
        ("hurt Ada,Mo 1", "must be a person"),
        ("group Ada Bor", "the name Ada is taken"),
        ("group all Bor", "the name all is taken"),
        ('group "a b!" Bor', "cannot be a group's name"),
        ("group parti", "there is no group"),
        ("ungroup party Mo", "Mo is not in party"),
        ("add person party", "the name party is taken"),
    ],
)
def test_a_wrong_line_says_what_is_wrong(game, line, words):
    error = game.do(line).error
    assert error.kind == "usage"
    assert words in error.message


def test_members_come_and_go(game, play):
    assert play(game, "ungroup party Ada").result == ("Cy", "Bor")
    assert play(game, "group foes Mo", "delete Cy", "group").result == {
        "party": ("Bor",),
        "foes": ("Mo",),
    }
    assert play(game, "ungroup party", "delete Mo", "group").result == {}
    assert play(game, "undo 5", "party").result == ("Cy", "Ada", "Bor")


def test_statements_and_commands_take_groups(game, play):
    play(game, "apply wet to all", "remove wet from Ada,Bor")
    assert game.value("[w has wet for w in party]") == [True, False, False]
    assert play(game, "auto party").result == ("Ada", "Bor", "Cy")
    play(game, "delete party")
    assert game.characters == ["Mo"]


def test_rules_see_sides(game, play):
    play(game, "group scouts Ada Mo")
    assert game.value("[side_of(Ada), side_of(Mo)]") == ["party", "scouts"]
    assert game.value('members_of("scouts")') == ["Ada", "Mo"]
    assert game.value('members_of("nobody")') == []


def test_a_character_or_variable_keeps_its_name(book, play):
    game = Game(book)
    play(game, *CAST, "add person All", "add person Stage")
    assert play(game, "hurt all 1").result == 19
    assert game.value("Ada.hp") == 20
    assert play(game, "Stage").result == "Stage"
    assert play(game, "let group = 2", "group").result == 2
    assert play(game, "let scene = true", "scene and true").result is True


def test_a_program_gives_a_list(game):
    assert game.call("hurt", ["Ada", "Bor"], 3).result == (17, 17)


def test_odds_roll_a_number_once_and_dice_for_each(game, play):
    def chances(line):
        return game.describe(play(game, f"odds {line} --of result[0] == result[1]"))

    assert "100" in chances("hurt Ada,Bor 1d4")
    assert "25.00%" in chances("sting Ada,Bor 0/1d4")


def test_a_saved_game_keeps_groups_rows_and_the_working(book, play, tmp_path):
    path = tmp_path / "wells.game"
    with Game(book, file=path) as game:
        play(game, *CAST, "add person Spy --offstage", "group party Ada Bor Spy", "pay party")
    with Game(book, file=path) as game:
        steps = [step["text"] for step in play(game, "why").result["steps"]]
        assert "Ada.coins 3 → 1" in steps
        play(game, "own Kim Ada Bor")
        players, gm = (game.describe(play(game, line)) for line in ("log", "log --gm"))
        assert "too poor" in players
        assert "Spy" in gm
        assert "Spy" not in players
        assert game.value("party") == ["Ada", "Bor", "Spy"]


@pytest.mark.parametrize("ending", ["yaml", "csv", "json"])
def test_an_export_keeps_groups_and_who_is_offstage(game, book, play, tmp_path, ending):
    play(game, "group scouts Ada", "unstage Bor", f"export {tmp_path}/all.{ending}")
    other = Game(book, allow_files=True)
    play(other, f"import {tmp_path}/all.{ending}")
    assert play(other, "group").result == {"party": ("Ada", "Bor", "Cy"), "scouts": ("Ada",)}
    assert other.value("all") == ["Ada", "Cy", "Mo"]


def test_a_reload_that_loses_a_kind_takes_it_out_of_groups(game, play, write):
    other = write("other.yaml", BOOK.replace("  mule: {resources: {load: {max: 4}}}\n", ""))
    play(game, "group party Mo", "unstage Mo Bor", f"reload {other} --force")
    assert game.value("[party, all]") == [["Cy", "Ada", "Bor"], ["Ada", "Cy"]]


def test_show_has_a_table_for_each_side_and_names_those_offstage(game, play):
    play(game, "add person Thug guard=15 --count 2", "group foes Thug_1 Thug_2", "unstage Thug_2")
    outcome = play(game, "show")
    rows = [row.split()[:2] for row in game.describe(outcome).splitlines() if row]
    assert rows == [
        *(["party"], ["person", "guard"], ["Ada", "12"], ["Bor", "12"], ["Cy", "12"]),
        *(["foes"], ["person", "guard"], ["Thug_1", "15"]),
        *(["mule", "load"], ["Mo", "4/4"]),
        *(["offstage"], ["foes", "Thug_2"]),
    ]
    last = outcome.result["characters"][-1]
    assert (last["side"], last["offstage"], last["figures"]) == ("foes", True, {"guard": 15})
    assert len(play(game, "show foes").result["characters"]) == 2


def test_a_sheet_asked_for_by_part_of_a_name_has_groups_and_offstage(game, play):
    play(game, 'add person "Sir Kay"', "group party Kay", "unstage Kay")
    sheet = play(game, "show Kay").result
    assert (sheet["name"], sheet["groups"], sheet["offstage"]) == ("Sir Kay", ["party"], True)


def test_a_comma_and_a_space_still_part_two_characters(game, play):
    assert play(game, "greet Ada, Bor").result == 1


def test_a_mistyped_group_is_suggested(game):
    assert "party" in game.do("hurt parti 1").error.hint


def test_a_renamed_character_stays_in_their_groups_and_offstage(game, play):
    play(game, "unstage Bor", 'rename Bor "Bor Vane"')
    assert game.value("party") == ["Cy", "Ada", "Bor Vane"]
    assert game.value("all") == ["Ada", "Cy", "Mo"]
    assert "taken" in game.do("rename Ada party").error.message
