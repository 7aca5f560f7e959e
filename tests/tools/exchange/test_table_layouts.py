"""Tables as lists, books, Markdown, Foundry VTT and workbooks have them."""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from ruamel.yaml import YAML

THREE = {"1-2": "Rain", "3-5": "Fog, then sun", "6": "Hail"}
LISTED = {"1": "Rain", "2": "Fog, then sun", "3": "Hail"}


@pytest.fixture
def converted(cli):
    """The table's dice, its rows, and the remarks."""

    def convert(name, text=None, *flags):
        if text is not None:
            Path(name).write_text(text, encoding="utf-8")
        done = cli("table", name, "--name", "t", "--json", *flags)
        assert done.exit_code == 0, done.output
        table = YAML(typ="base", pure=True).load(done.json[0]["result"])["tables"]["t"]
        return table.get("roll"), table["rows"], "\n".join(done.json[0]["messages"])

    return convert


@pytest.mark.parametrize(
    "text",
    [
        "Weather\nd6 Result\n1–2 Rain\n3–5 Fog, then sun\n6 Hail\n",
        "1-2. Rain\n3-5. Fog, then sun\n6. Hail\n",
        "Weather (1d6)\n\n01 - 02)  Rain\n03 - 05)  Fog, then\nsun\n06)  Hail\n",
        "d6\nResult\n1-2\nRain\n3-5\nFog, then sun\n6\nHail\n",
        "Weather\nd6 Result\n1-2: Rain\n3-5: Fog, then sun\n6: Hail\n",
        "１～２　Rain\n３～５　Fog, then sun\n６　Hail\n",
        "d6    Result    d6   Result\n1-2   Rain      6    Hail\n3-5   Fog, then sun\n",
        "d6\tResult\t\td6\tResult\n1-2\tRain\t\t6\tHail\n3-5\tFog, then sun\n",
        "# Sky\n| d6 | Is |\n|:-:|--|\n| 1–2 | **Rain** |\n|3-5|Fog, then sun|\n|6|[Hail](h)|\n",
        "d6 | Result\n---|---\n1-2 | Rain\n3-5 | Fog, then sun\n6 | Hail\n",
        "Find\tChance\nRain\t1-2\nFog, then sun\t3-5\nHail\t6\n",
        "Sky\nby me\nin May\nIs;1d6 roll\nRain;1-2\nFog, then sun;3-5\nHail;6\nThe end\n",
        "| 1-2 | Rain |\n| 3-5 | Fog, then sun |\n| 6 | Hail |\n",
    ],
)
def test_a_table_as_it_is_printed(converted, text):
    roll, rows, _ = converted("in.txt", text)
    assert (roll.removeprefix("1"), rows) == ("d6", THREE)


def test_a_wrapped_line_that_starts_with_a_number_is_no_row(converted):
    _, rows, said = converted("in.txt", "1 A pit\n10 feet deep\n2 A net\n3 A dart\n4 Nothing\n")
    assert rows == {"1": "A pit 10 feet deep", "2": "A net", "3": "A dart", "4": "Nothing"}
    assert "line 2" in said


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("in.txt", "Rain\nFog, then sun\nHail\n"),
        ("in.txt", "Weather\n\nRain\nFog, then sun\nHail\n"),
        ("in.txt", "Weather:\nRain\nFog, then sun\nHail\n"),
        ("in.txt", "d3 Weather\nRain\nFog, then sun\nHail\n"),
        ("in.txt", "Weather\n1D3\nRain\nFog, then sun\nHail\n"),
        ("in.md", "# Weather\n- *Rain*\n- Fog, then sun\n- Hail\n"),
        ("in.md", "1. Rain\n1. Fog, then sun\n1. Hail\n"),
        ("in.csv", 'Rain\n"Fog, then sun"\nHail\n'),
        ("in.csv", "Result\nRain\nFog, then sun\nHail\n"),
    ],
)
def test_a_list_is_numbered_in_order(converted, name, text):
    roll, rows, said = converted(name, text)
    assert (roll.removeprefix("1"), rows) == ("d3", LISTED)
    assert "numbered in order" in said


def test_amounts_and_dice_in_a_list_are_part_of_its_results(converted):
    lines = ["1d4 wolves", "12 arrows", "1,000 coins", '"Run, he says', "2d6 rats"]
    assert list(converted("in.txt", "\n".join(lines))[1].values()) == lines


def test_a_list_takes_the_totals_of_its_dice(converted):
    assert list(converted("in.txt", "a\nb\nc\n", "--roll", "2d2")[1]) == ["2", "3", "4"]
    assert list(converted("in.txt", "a\nb\nc\n", "--roll", "d6")[1]) == ["1-2", "3-4", "5-6"]


def test_columns_with_no_ranges(converted):
    roll, rows, _ = converted("in.csv", "Find,Weight\nrope,5\nlamp,2\n")
    assert (roll, rows["2"]) == ("1d2", {"find": "lamp", "weight": "2"})


def test_a_foundry_export(converted):
    results = [
        {"type": 0, "text": "<p>Rain &amp; <b>wind</b></p>", "range": [1, 2], "weight": 2},
        {"name": "Fog", "description": "<p>[[/r 1d4]] @UUID[Actor.x]{wolves}</p>", "range": [3, 5]},
        {"type": "document", "name": "Hail", "description": "", "range": [6, 6]},
        {"text": "Thunder", "range": [6, 6]},
    ]
    table = {"name": "Weather", "formula": "1d6", "replacement": False, "results": results}
    roll, rows, said = converted("in.json", json.dumps(table))
    assert roll == "1d6"
    assert rows == {"1-2": "Rain & wind", "3-5": "Fog: 1d4 wolves", "6": "Hail\nThunder"}
    assert "replacement" in said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"name": "Ada"}', "not a Foundry table"),
        ('{"results": [{"text": "a"}]}', "result 1: it has no range"),
        ("d4 Find d4 Find\n1 a 3 c\n2 b 4 d\n", "side by side"),
        ("a|b\n-|-\n1|x\n\na|b\n-|-\n1|y\n", "second table, at line 5"),
        ("d6 Find\n1-3 a\n3-6 b\n", "line 3: `3-6` overlaps"),
    ],
)
def test_what_cannot_be_read_is_named(cli, write, text, said):
    done = cli("table", write("in.txt", text))
    assert done.exit_code == 1
    assert said in done.stderr


def save_xlsx(sheets):
    def cell(value):
        is_text = isinstance(value, str)
        return (
            f'<c t="inlineStr"><is><t>{value}</t></is></c>' if is_text else f"<c><v>{value}</v></c>"
        )

    base = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    listed = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    link = '<Relationship Id="{}" Type="' + base + '/{}" Target="{}"/>'
    links = "".join(link.format(name, "worksheet", f"worksheets/{name}.xml") for name in sheets)
    with ZipFile("in.xlsx", "w") as file:
        root = link.format("book", "officeDocument", "xl/workbook.xml")
        file.writestr("_rels/.rels", f"<Relationships>{root}</Relationships>")
        book = f'<workbook xmlns:r="{base}"><sheets>{listed}</sheets></workbook>'
        file.writestr("xl/workbook.xml", book)
        file.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        for name, rows in sheets.items():
            data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
            sheet = f"<worksheet><sheetData>{data}</sheetData></worksheet>"
            file.writestr(f"xl/worksheets/{name}.xml", sheet)
    return "in.xlsx"


def save_ods(sheets):
    def cell(value):
        kind = "string" if isinstance(value, str) else f'float" office:value="{value}'
        shown = f"<text:p>{value}</text:p>"
        return f'<table:table-cell office:value-type="{kind}">{shown}</table:table-cell>'

    content = ""
    for name, rows in sheets.items():
        data = "".join(f"<table:table-row>{''.join(map(cell, r))}</table:table-row>" for r in rows)
        content += f'<table:table table:name="{name}">{data}</table:table>'
    with ZipFile("in.ods", "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", "<manifest/>")
        file.writestr("content.xml", f"<document>{content}</document>")
    return "in.ods"


@pytest.mark.parametrize("save", [save_xlsx, save_ods])
def test_a_workbook_gives_a_party_and_a_table(table, converted, save):
    party = [["name", "might", "weapon"], ["Zoë", 4.0, "1d8+1"]]
    weather = [["d6", "Result"], ["1-2", "Rain"], ["3-5", "Fog, then sun"], [6, "Hail"]]
    name = save({"Empty": [], "Party": party, "Weather": weather})
    game = table("skirmish")
    assert "`Weather`" in game.do(f"import {name}").messages[0]
    assert game["Zoë.might"] == 4
    assert converted(name, None, "--sheet", "weather")[:2] == ("d6", THREE)
    assert "did you mean `Party`" in game.error(f"import {name} --sheet Prty").hint


def test_a_party_in_a_markdown_table(table):
    Path("in.md").write_text("# Party\n\n| Name | Might |\n|---|--:|\n| **Ada** | 4 |\n")
    assert table("skirmish", "import in.md")["Ada.might"] == 4
