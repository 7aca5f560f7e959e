"""Parties and sheets as people really make them."""

import cProfile
import json
from pathlib import Path

import pytest

from rulewright.interpreter.runtime.state import GROUPS

PARTY = "name,might,weapon,skills.blades\nZoë,4,1d8+1,2\nBor,1,1d4,\n"


def save(text, name="party.csv", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (PARTY, "utf-8"),
        (PARTY, "utf-8-sig"),
        (PARTY, "windows-1252"),
        (PARTY.replace(",", "\t"), "utf-16"),
        (PARTY.replace(",", "\t"), "utf-16-le"),
        (PARTY.replace(",", ";").replace(";4;", ";4,0;"), "utf-8"),
        ("sep=;\n" + PARTY.replace(",", ";"), "utf-8"),
        (PARTY.replace("\n", "\r\n").rstrip(), "utf-8"),
        ("Our party, in May,,\n\n" + PARTY.replace("\nBor", "\n,,,\nBor"), "utf-8"),
        (PARTY.replace(",4,", ",4.0,").replace(",", " , "), "utf-8"),
        (PARTY.replace(",4,", ",４,").replace("1d8+1", "+1D8＋1"), "utf-8"),
        (PARTY.replace("Zoë", '"Zoe\u0308" ').replace("might", "腕力"), "utf-8"),
        (
            PARTY.replace(
                "name,might,weapon,skills.blades", "NAME,Might,ＷＥＡＰＯＮ,Skills.Blades"
            ),
            "utf-8",
        ),
        ("," + PARTY.replace("\n", ",\n,"), "utf-8"),
        (PARTY.replace("name", "Hero"), "utf-8"),
        (PARTY.replace("Bor", "Bor\u200b") + "Total,5,,2\n", "utf-8"),
        (f"```csv\n{PARTY}```\n", "utf-8"),
    ],
)
def test_a_party_reads_the_same_however_it_was_saved(table, text, encoding):
    save(text, encoding=encoding)
    expected = table(
        "skirmish",
        "add fighter Zoë might=4 weapon=1d8+1 skills.blades=2",
        "add fighter Bor might=1 weapon=1d4",
    )
    assert table("skirmish", "import party.csv").characters() == expected.characters()


def test_a_guessed_encoding_is_told_and_can_be_named(table):
    save("名前,腕力\n髙橋,5\n", encoding="cp932")
    assert "Shift-JIS" in table("skirmish").do("import party.csv").messages[0]
    named = table("skirmish").do("import party.csv --encoding shift-jis")
    assert (named.result, named.messages) == (("髙橋",), [])
    assert "no encoding" in table("skirmish").error("import party.csv --encoding elvish").message


def test_a_lone_sign_is_not_taken_for_japanese(table):
    save("name,motto\nAl,1 ½\n", encoding="windows-1252")
    assert table("menagerie", "import party.csv")["Al.motto"] == "1 ½"


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("Cy,lots,1d4,", "`might` must be an int, not `lots`"),
        ("Cy,2.5,1d4,", "not `2.5`"),
        ("Cy,1d6,1d4,", "not `1d6`"),
        ("Cy,7,1d4,", "at most 6"),
        ("Cy,2,strike(Bor),", "`weapon` must be dice"),
        ("Bor,2,1d4,", "row 3 has the same name"),
        (",2,1d4,", "no name"),
        ("Cy,2,1d4,1,9", "5 cells"),
        ('"Cy,2,1d4,\n"Di",2,1d4,', "quote"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_imported(table, row, said):
    save(PARTY + row)
    error = table("skirmish").error("import party.csv")
    assert "row 4" in error.message
    assert said in error.message


def test_the_row_that_breaks_an_invariant_is_named(table):
    save("name,friend\nAl,Bo\nBo,Bo\nCy,Al\n")
    assert "row 3 (Bo)" in table("menagerie").error("import party.csv").message


def test_a_number_that_could_be_either_is_refused(table):
    save("name;size\nAl;1.500\n")
    assert "thousands" in table("menagerie").error("import party.csv").message
    save('name,size,pace\nAl,"1,500",1.500\n')
    assert table("menagerie", "import party.csv")["[Al.size, Al.pace]"] == [1500, "3/2"]


def test_what_was_not_taken_is_listed(table):
    save("The party\nname,player,defence,hp,\nAda,Sam,11,99,x\n")
    said = "\n".join(table("skirmish").do("import party.csv").to_json()["messages"])
    for part in ("`The party`", "`player`", "`defence`", "`hp` 99 → 10", "column 5"):
        assert part in said


@pytest.mark.parametrize("sort", ["bear", "ＢＥＡＲ", "熊"])
def test_a_preset_fills_in_the_rest_and_added_triggers_run(table, sort):
    save('name,scores.run,mood,toys\nAl,7,荒,"ball, rope (red, long)"\n')
    game = table("menagerie", f"import party.csv --as {sort}")
    assert (game["Al.size"], game["Al.food"], game["Al.mood"]) == (9, 13, "wild")
    assert game["Al.scores"] == {"run": 7, "swim": 4}
    assert game["Al.toys"] == ["ball", "rope (red, long)"]


def test_newcomers_join_after_those_in_the_game(table):
    save(PARTY)
    assert table("skirmish", "add fighter Ada", "import party.csv")["every(fighter)"] == [
        "Ada",
        "Zoë",
        "Bor",
    ]


def test_a_row_may_refer_to_a_later_one(table):
    save("name,kind,mother,food\nBo,Cub,al,\nAl,獣,,5\n")
    assert table("menagerie", "import party.csv")["Bo.appetite"] == 6


@pytest.mark.parametrize("other", ["Big al", "Big AL"])
def test_a_word_of_another_name_does_not_hide_a_character(table, other):
    save(f"name,kind,mother,food\nBo,Cub,al,\nAl,獣,,5\n{other},獣,,9\n")
    assert table("menagerie", "import party.csv")["Bo.appetite"] == 6


def test_the_kind_is_asked_for_only_when_several_fit(table):
    save("name,challenge\nRat,1/8\n")
    assert table("srd5", "import party.csv")["Rat is monster"]
    save("name\nRat\n")
    assert "--as" in table("srd5").error("import party.csv").hint


@pytest.mark.parametrize(
    "text",
    [
        "name: Ada\nmight: 4\n",
        "- {name: Ada, kind: Fighter, stats: {might: 4}}\n",
        "---\nAda:\n  might: 4.0\n",
        "characters:\n  Ada: {kind: ogre, might: 4}\n",
    ],
)
@pytest.mark.parametrize("name", ["party.yaml", "party.txt"])
def test_yaml_written_by_hand(table, text, name):
    save(text, name)
    assert table("skirmish", f"import {name}")["Ada.hp"] == 14


def test_a_ccfolia_sheet_becomes_an_investigator(table, samples):
    game = table("coc7")
    outcome = game.do(f'import "{samples.as_posix()}/hana.json"')
    assert outcome.result == ("佐藤 花(サトウ ハナ)",)
    game.do("let hana = every(investigator)[0]")
    assert game["[hana.str, hana.siz, hana.con, hana.dex, hana.hp, hana.san]"] == [
        45,
        55,
        60,
        70,
        9,
        48,
    ]
    assert game["hana.skills"] == {"spot_hidden": 55, "言語(英語)": 41, "brawl": 35}
    left = "".join(line for line in outcome.messages if line.startswith("not taken"))
    for part in ("夢", "`DB`", "ビルド", "initiative", "externalUrl", "こぶし", "STR × 5"):
        assert part in left


def test_a_status_wins_over_the_palette_and_the_rules_over_its_maximum(table):
    data = {
        "status": [
            {"label": "SAN", "value": 40, "max": 60},
            {"label": "HP", "value": 12, "max": 12},
        ],
        "params": [{"label": "MOV", "value": "fast"}, {"label": "kind", "value": "human"}],
        "commands": "CC<=60 【正気度ロール】\n//泳=33\n1d100<={泳} 水泳\nCC<={SAN} 【SANC】",
    }
    save(json.dumps({"kind": "character", "data": data}), "clipboard.txt")
    game = table("coc7")
    said = "\n".join(game.do("import clipboard.txt").messages)
    assert game["[investigator.san, investigator.hp, investigator.skills.swim]"] == [40, 10, 33]
    for part in (
        "SAN max 60",
        "HP max 12",
        "12 → 10",
        "正気度ロール 60",
        "`MOV`",
        "`human`",
        "`SANC`",
    ):
        assert part in said


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("a.json", '{"kind": "character", "data": {"name": ', "not sound JSON"),
        ("a.json", '{"kind": "room", "data": {}}', "not a CCFOLIA character"),
        ("a.json", "[" * 5000, "depth limit"),
        ("a.yaml", "[" * 101, "depth limit"),
        ("a.yaml", "format: 1\nname: x\n", "is a rulebook"),
        ("a.yaml", "export_format: 2\ncharacters: []\n", "format 2"),
        ("a.yaml", "- {name: Al, conditions: [asleep]}", "no condition `asleep`"),
        ("a.csv", "", "no characters"),
        ("a.csv", "a,b\n1,2\n", "no header"),
        ("a.csv", "name,might\nAl," + "9" * 5000, "1,000 digits"),
        ("a.csv", "name\n" + "x\n" * 20_001, "20,000 characters"),
        ("a.xlsx", "PK\x03\x04", "workbook"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(table, name, text, said):
    save(text, name)
    assert said in table("skirmish").error(f"import {name}").message


def test_a_path_falls_back_on_the_scripts_folder(cli, skirmish, write):
    script = write("scripts/start.play", "import party.csv\n")
    write("scripts/party.csv", "name\nBeside\n")
    assert cli("play", skirmish, script, "--json").json[0]["result"] == ["Beside"]
    write("party.csv", "name\nHere\n")
    assert cli("play", skirmish, script, "--json").json[0]["result"] == ["Here"]


@pytest.mark.parametrize("line", ["import party.csv", "export out.csv"])
def test_an_example_reaches_no_file(cli, write, line):
    save("name\nBo\n")
    text = f"format: 1\nname: x\nkinds:\n  a: {{}}\nexamples:\n  e: |\n    add a Al\n    {line}\n"
    done = cli("test", write("x.yaml", text))
    assert done.exit_code == 1
    assert "cannot reach files" in done.output
    assert not Path("out.csv").exists()


@pytest.mark.parametrize(
    "header",
    [
        "Hero Name,Dex Score,Armor Class (AC)",
        "Character,Dexterity (DEX),AC:",
        "PC's name,DEX [10],Total Armour-Class",
    ],
)
def test_headings_in_a_persons_words(table, header):
    save(f"Player,{header}\nSam,Ada,15,17\n")
    game = table("srd5")
    assert "read as" in game.do("import party.csv --as monster").messages[0]
    assert game["[Ada.dexterity, Ada.ac]"] == [15, 17]


def test_a_heading_that_means_something_else_is_not_read_as_a_stat(table):
    save("name,Dex Mod,Dex Save,Stealth (DEX),Str Score,STR,HP (max)\nAda,2,4,6,3,16,30\n")
    game = table("srd5", "import party.csv --as monster")
    assert game["[Ada.dexterity, Ada.strength, Ada.max_hp]"] == [10, 16, 30]


def test_a_resource_given_alone_sets_its_maximum(table):
    save("name,ac,hp\nAda,17,41\nBor,14,29\n")
    game = table("srd5", "import party.csv --as monster")
    assert game["[Ada.hp, Ada.max_hp, Bor.hp, Bor.max_hp]"] == [41, 41, 29, 29]


def test_personal_details_are_not_collected(table):
    save("name,Age,Cash,Height (cm),年齢,Spot Hidden (25%),Egyptology\nAda,34,120,170,34,60,40\n")
    game = table("coc7")
    assert "`Age`, `Height (cm)`" in "".join(game.do("import party.csv").messages)
    assert game["Ada.skills"] == {"spot_hidden": 60, "Egyptology": 40}
    assert game["owned(Ada)"] == 120


def test_a_change_to_several_newcomers_is_worded_in_the_plural(cli, skirmish):
    save("name\nAl\nBo\nCy\n")
    assert "3 of them  join " in cli("play", skirmish, input="import party.csv\n").stdout


def test_groups_join_those_in_the_game_and_each_other_in_any_case(table):
    game = table("skirmish", "add fighter Ada", "group Guard Ada")
    save('name,kind,groups\nBor,fighter,"scouts, guard"\nCy,fighter,SCOUTS Scouts\n')
    game.do("import party.csv")
    groups = game.session.state[GROUPS]
    assert [*groups.items()] == [("Guard", ("Ada", "Bor")), ("scouts", ("Bor", "Cy"))]


@pytest.mark.parametrize("word", ["ALL", "ada", "cy", "world", "2nd"])
def test_a_group_cannot_have_a_name_that_the_table_would_refuse(table, word):
    game = table("skirmish", "add fighter Ada")
    save(f"name,kind,groups\nBor,fighter,{word}\nCy,fighter,\n")
    message = game.error("import party.csv").message
    game.do("add fighter Cy")
    assert message.endswith(game.error(f"group {word} Ada").message)


def test_ten_times_the_rows_and_groups_take_ten_times_the_calls(table):
    def calls(count):
        rows = "".join(f"f{number},fighter,g{number // 2}\n" for number in range(count))
        save(f"name,kind,groups\n{rows}")
        game, profile = table("skirmish"), cProfile.Profile()
        profile.runcall(game.do, "import party.csv")
        return sum(entry.callcount for entry in profile.getstats())

    calls(2)
    assert calls(1000) <= 10.5 * calls(100)
