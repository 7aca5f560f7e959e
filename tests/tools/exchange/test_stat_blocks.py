"""Creatures from printed stat blocks. The creatures are made up; only the layout is the books'."""

import pytest

from rulewright import Game
from rulewright.frontends.prompt.main_loop import _converse
from rulewright.interpreter.syntax.line_patterns import NUMBER, LinePattern

CREATURE = """
MARSH CREEPER, thing of the reeds
char. average rolls
STR 80 (3D6+6) ×5
CON 65 (2D6+6) ×5
SIZ (2D6+6) ×5 65
DEX 3D6×5
INT 40 (2D6+1 × 5)
POW 10×5
HP: 13
Average Damage Bonus: +1D4
Average Build: 1
Average Magic Points: 10
Move: 7 / 12 swimming
ATTACKS
Attacks per round: 2
Fighting attacks: it rakes with hooked
fingers and drags its prey under.
Fighting 45% (22/9), damage 1D6 + damage bonus
Drag under (mnvr) damage 1D4 per round
Dodge 26% (13/5)
Armor: 2-point slimy hide.
Skills: Swim 90%, Stealth 70%, Spot
Hidden 55%, Mimic Voices 35%.
Sanity Loss: 0/1D6 Sanity points to see one.
"""
PERSON = """
Edna Crane, age 41, bootlegger
STR 45 CON 60 SIZ 50 DEX 70 INT 75
APP — POW 60 EDU 65 SAN 48 HP 11
DB: none Build: 0 Move: 8 MP: 12 Luck: —
Brawl 35% (17/7), damage 1D3
.32 revolver 55% (27/11), damage 1D8
Skills
Drive Auto 60%
Language (Italian) 30%
"""
JAPANESE = """
沼を這うもの、葦の間の影
能力値　平均　ロール
ＳＴＲ　８０　（３Ｄ６＋６）×５
ＣＯＮ ６５　ＳＩＺ ６５　ＤＥＸ ５２　ＡＰＰ ―
耐久力：１３
平均ダメージ・ボーナス：＋１Ｄ４
平均ビルド：１
移動：７
１ラウンドの攻撃回数：２
近接戦闘　４５％（２２／９）、ダメージ　１Ｄ６＋ＤＢ
回避　２６％（１３／５）
装甲：なし
技能：水泳 ９０％、隠密７０％、目
星 ５５％。
正気度喪失：０／１Ｄ６
"""


@pytest.fixture
def imported(write, play):
    def run(text, rulebook="coc7"):
        game = Game(rulebook, allow_files=True)
        outcome = play(game, f"import {write('block.txt', text)}")
        sheet = game.do(f'show "{outcome.result[0]}"').result
        return sheet, [note["text"] for note in sheet.get("notes", ())], outcome

    return run


def some(sheet, names):
    return [sheet["stats"][name] for name in names.split()]


def test_a_creature(imported):
    sheet, notes, outcome = imported(CREATURE)
    assert sheet["name"] == "MARSH CREEPER"
    # 3D6 averages 10.5, and five times that is 52.5.
    assert some(sheet, "str con siz dex int pow") == [80, 65, 65, 52, 40, 50]
    assert some(sheet, "mov attacks armour") == [7, 2, 2]
    skills = {"brawl": 45, "dodge": 26, "swim": 90, "stealth": 70, "spot_hidden": 55}
    assert sheet["stats"]["skills"] == skills | {"Mimic Voices": 35}
    assert notes == [
        "MARSH CREEPER, thing of the reeds",
        "Move: 7 / 12 swimming",
        "Fighting attacks: it rakes with hooked fingers and drags its prey under.",
        "Drag under (mnvr) damage 1D4 per round",
        "Armor: 2-point slimy hide.",
        "Sanity Loss: 0/1D6 Sanity points to see one.",
    ]
    assert all(note in "".join(outcome.messages) for note in notes)


def test_a_person(imported):
    sheet, notes, _ = imported(PERSON)
    assert some(sheet, "str con siz dex int app pow edu") == [45, 60, 50, 70, 75, 0, 60, 65]
    assert sheet["resources"]["san"]["value"] == 48
    skills = sheet["stats"]["skills"]
    assert [skills[name] for name in ("brawl", "handgun", "drive_auto")] == [35, 55, 60]
    assert 30 in skills.values()
    assert notes[0] == "Edna Crane, age 41, bootlegger"


def test_full_width_japanese(imported):
    sheet, notes, _ = imported(JAPANESE)
    assert sheet["name"] == "沼を這うもの"
    assert some(sheet, "str con siz dex app mov attacks armour") == [80, 65, 65, 52, 0, 7, 2, 0]
    skills = {"brawl": 45, "dodge": 26, "swim": 90, "stealth": 70, "spot_hidden": 55}
    assert sheet["stats"]["skills"] == skills
    assert notes == ["沼を這うもの、葦の間の影", "正気度喪失：０／１Ｄ６"]


def test_a_printed_figure_that_the_rules_do_not_give_is_kept(imported):
    _, notes, _ = imported("Brute\nSTR 50 CON 50 SIZ 50 HP 30 Build: 2\n")
    assert notes == ["HP 30 (these rules give 10)", "Build: 2 (these rules give 0)"]


@pytest.mark.parametrize(
    "typed", [[PERSON, PERSON], ["import", *PERSON.split("\n"), ".", "import", PERSON, "."]]
)
def test_pasting_at_the_prompt(monkeypatch, play, typed):
    game, lines = Game("coc7"), iter([*typed, "quit"])
    monkeypatch.setattr("rulewright.frontends.prompt.main_loop.read_line", lambda _: next(lines))
    _converse(game._session, None, False)
    play(game, "expect Edna_Crane.dex == 70 and Edna_Crane_2.dex == 70", "undo", "why")
    assert len(game.do("show").result["characters"]) == 1


OTHER = """
format: 1
name: dungeon
kinds:
  monster:
    stats:
      ac: int = 10
      str: int = 10
      speed: int = 30
      saves: map[int] = {}
      bite: dice = 1
procedures:
  bites:
    private: true
    params: {who: monster, harm: dice}
    do: |
      who.bite = harm
      require highest(harm) < 20
stat_blocks:
  usual:
    for: monster
    labels: {ac: Armor Class}
    ignores: [ft]
    lists: {saves: "{key} {value}"}
    lines: {bites: "Bite. Hit: {} ({harm})"}
"""


def test_another_game(imported, write, cli):
    path = write("dungeon.yaml", OTHER)
    block = "Newt\nArmor Class 13\nSpeed 20 ft.\nSTR 8\nSaves Dex +4, Wis -1\n"
    sheet, notes, _ = imported(block + "Bite. Hit: 5 (1d6 + 2)\nBite. Hit: 21 (6d6)\n", path)
    assert some(sheet, "ac speed str saves bite") == [13, 20, 8, {"Dex": 4, "Wis": -1}, "1d6+2"]
    assert notes == ["Bite. Hit: 21 (6d6)"]
    assert "unused-procedure" not in cli("lint", path).output


def test_a_refused_line_says_nothing(imported, write):
    path = write(
        "dungeon.yaml", OTHER.replace("      require", '      say "{harm} it is"\n      require')
    )
    block = "Newt\nArmor Class 13\nSpeed 20 ft.\nSTR 8\nBite. Hit: 21 (6d6)\nBite. Hit: 3 (1d6)\n"
    said = imported(block, path)[2].messages
    assert "1d6 it is" in said
    assert "6d6 it is" not in said


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{ac: Armor", "{acc: Armor", "did you mean `ac`?"),
        ("({harm})", "({ham})", "did you mean `harm`?"),
        ("({harm})", "(harm)", "must give `harm` once"),
        ("({harm})", "({harm)", "no partner"),
        ("{saves: ", "{speed: ", "has no entries"),
    ],
)
def test_mistakes_in_the_declaration(write, cli, old, new, message):
    done = cli("lint", write("dungeon.yaml", OTHER.replace(old, new)))
    assert message in done.output
    assert "dungeon.yaml:" in done.output


def test_no_pattern_backtracks():
    assert LinePattern("{}a" * 90 + "{}b", {}).match("a " * 1000) is None
    assert LinePattern("1|1|11 " * 40 + "{n}!", {"n": NUMBER}).match("1" * 2000) is None
    assert LinePattern("(a+)+$", {}).match("(a+)+$")


def test_decoration_and_dice_that_cannot_be_rolled(imported):
    sheet, notes, outcome = imported("*****\nBrute\nSTR 50 CON 50 SIZ 50\nINT 0d0\nSTR 1D6 a day\n")
    assert (sheet["name"], notes) == ("Brute", ["INT 0d0", "STR 1D6 a day"])
    assert "average" not in "".join(outcome.messages)


def test_yaml_in_a_text_file_is_still_yaml(imported):
    stats = "  str: 50\n  con: 60\n  siz: 70\n"
    assert imported(f"Ada:\n{stats}Bor:\n{stats}")[2].result == ("Ada", "Bor")


def test_printed_attacks_can_be_used_at_once(write, play):
    block = """
Eli Stone
STR 80 CON 60 SIZ 65 DEX 50
Fighting 40% (20/8), damage 2D6 + damage bonus
.45 automatic 55% (27/11), damage 1D10+2
12-gauge shotgun (2B) 45% (22/9), damage 4D6/2D6/1D6
"""
    game = Game("coc7", allow_files=True)
    play(game, f"import {write('eli.txt', block)}", "add investigator Ox con=900 siz=900")
    for line, dice, damage in [
        ("attack Eli Ox nothing", "39,1,2,3", 6),
        ("shoot Eli Ox nothing", "54,5", 7),
        ("shoot Eli Ox nothing weapon=shotgun yards=15", "44,1,2", 3),
    ]:
        play(game, "next round", f"{line} --dice {dice}", f"expect result.damage == {damage}")
    play(game, "expect Eli.automatic_45.loaded == 6 and Eli.shotgun_12.loaded == 1")
