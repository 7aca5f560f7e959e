"""A rulebook gives the same result however it was typed, pasted or saved."""

import re
import unicodedata
from functools import partial
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from rulewright import Game
from rulewright.interpreter.source import yaml_reader
from rulewright.interpreter.source.diagnostics import Problems
from rulewright.interpreter.source.nodes import Mapping, Sequence
from rulewright.interpreter.source.positions import SourceFile
from rulewright.interpreter.source.yaml_reader import read_yaml

SAMPLES = Path(__file__).parent.parent / "samples"
CLEAN = (SAMPLES / "skirmish.yaml").read_text(encoding="utf-8")
WIDE_DIGITS = str.maketrans("0123456789", "０１２３４５６７８９")


def indented_with(two_spaces):
    return lambda text: re.sub("(?m)^ +", lambda m: two_spaces * (len(m[0]) // 2), text)


def half_decomposed(text):
    for word in ("fighter", "scene", "bleeding", "ogre", "heft", "defence", "speed", "health"):
        text = text.replace(word, word.replace("e", "é"))
    lines = text.splitlines(keepends=True)
    return "".join(unicodedata.normalize("NFD" if n % 2 else "NFC", t) for n, t in enumerate(lines))


SPELLINGS = {
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "indents from a web page": indented_with("\xa0 "),
    "full-width spaces": lambda text: text.replace(" ", "\u3000"),
    "full-width indents": indented_with("\u3000"),
    "tab indents": indented_with("\t"),
    "tabs between words": lambda text: re.sub(r"(?<=\S) ", "\t", text),
    "full-width colons": lambda text: text.replace(": ", "：").replace(":", "："),
    "full-width commas": lambda text: text.replace(", ", "、").replace(",", "，"),
    "full-width digits": lambda text: text.translate(WIDE_DIGITS),
    "full-width bars": lambda text: text.replace("|", "｜"),
    "curly quotes": lambda text: re.sub(r'"(.*?)"', r"“\1”", text).replace("'", "’"),
    "long dashes": lambda text: text.replace("--", "—").replace("-", "–"),
    "no space after a colon": lambda text: re.sub("(max|format|attacker): ", r"\1:", text),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "trailing tabs and unseen spaces": lambda text: text.replace("\n", "\t\u200b\n"),
    "spaces on a block's blank first line": lambda text: text.replace("|\n", "|\n  \n"),
    "document markers": lambda text: f"%YAML 1.1\n---\n{text}...\n---\n",
    "a Markdown fence": lambda text: f"```yaml\n{text}```\n",
    "accents half decomposed": half_decomposed,
}


def assert_passes(cli, path, count):
    done = cli("test", path)
    assert f"{count} passed, 0 failed" in done.output


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_each_spelling_passes_the_examples(cli, write, spelling):
    assert_passes(cli, write("game.yaml", SPELLINGS[spelling](CLEAN)), 6)


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_each_spelling_keeps_a_mistakes_place_exact(cli, write, spelling):
    wrong = CLEAN.replace("who.hp -= amount", "who.hp -= amuont").replace("{1d4} t", "{oops} t")
    text = SPELLINGS[spelling](wrong)
    expected = [
        (number, line.index(word) + 1)
        for number, line in enumerate(text.split("\n"), 1)
        for word in ("oops", "amuont")
        if word in line
    ]
    found = cli("run", write("game.yaml", text), "duel", "--json").json[0]["error"]["diagnostics"]
    assert [(each["line"], each["column"]) for each in found] == expected


@pytest.mark.filterwarnings("ignore::UnicodeWarning")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp932"])
def test_includes_and_house_rules_may_each_be_saved_their_own_way(cli, tmp_path, encoding):
    rules, examples = CLEAN.split("examples:")
    rules += "include: [parts\\examples.yaml]"
    (tmp_path / "parts").mkdir()
    (tmp_path / "skirmish.yaml").write_bytes(rules.replace("\n", "\r\n").encode(encoding))
    (tmp_path / "parts/examples.yaml").write_bytes(f"examples:{examples}".encode("utf-16"))
    house = (SAMPLES / "brutal.yaml").read_text(encoding="utf-8").replace("'", "’")
    (tmp_path / "brutal.yaml").write_bytes(house.replace("--", "–").encode("windows-1252"))
    assert_passes(cli, tmp_path / "skirmish.yaml", 6)
    assert_passes(cli, tmp_path / "brutal.yaml", 1)


@pytest.fixture(params=["C", "pure"])
def either_parser(request, monkeypatch):
    monkeypatch.setattr(yaml_reader, "YAML", partial(YAML, pure=request.param == "pure"))


def data(node):
    if isinstance(node, Mapping):
        return {key: data(entry.value) for key, entry in node.entries.items()}
    return [data(item) for item in node.items] if isinstance(node, Sequence) else node.text


def read(text):
    problems = Problems()
    node = read_yaml(SourceFile("", text), problems)
    return problems[0] if problems else data(node)


@pytest.mark.parametrize(
    "words",
    [
        "注意：これは、例です",
        "“Run,” he said, “now”",
        "‘tis the season",
        "– a dash",
        "1:30",
        "https://example.org/a#b",
        "山田\u3000太郎",
    ],
)
def test_look_alikes_inside_a_text_stay_as_written(words):
    assert read(f"doc: {words}\n") == {"doc": words}
    assert read(f"doc:\n  {words}\n") == {"doc": words}
    assert read(f"credits:\n  - '{words}'\n") == {"credits": [words]}
    assert read(f"doc: |\n  \u3000{words}\n  {words}") == {"doc": f"\u3000{words}\n{words}"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a: [目星、聞き耳]", {"a": ["目星", "聞き耳"]}),
        ("a: {doc: あ、い、max：f(1，2)}", {"a": {"doc": "あ、い", "max": "f(1，2)"}}),
        ("a:\n  - 作者：山田", {"a": ["作者：山田"]}),
        ("a: Note:\xa0read", {"a": "Note:\xa0read"}),
        ("1-2:\n  射程：1\n  b：2", {"1-2": {"射程": "1", "b": "2"}}),
        ("title:\n  type：text", {"title": {"type": "text"}}),
        ("a:\n  • one\n  • two", {"a": ["one", "two"]}),
        ("“a: b”: ‘it’s # here’", {"a: b": "it’s # here"}),
        ("a: [no, on, 010, 1:30]\n1:30: x", {"a": ["no", "on", "010", "1:30"], "1:30": "x"}),
        ("a: one\n  two\n\n  three # c", {"a": "one two\nthree"}),
        ("a: |-\n  x\n\n   y\n\nb: |\n\n  z\n\n", {"a": "x\n\n y", "b": "\nz\n"}),
        ("%YAML 1.1\n---\na: {b: int?, c:d}", {"a": {"b": "int?", "c": "d"}}),
        ("a: >\n  x\n  y\n  \u3000z\nb: 'x\ty\xa0\n  z'", {"a": "x y\n\u3000z\n", "b": "x\ty z"}),
        ("a: ｜\n\u3000\n\tx\n\t\ty\nb: ｜", {"a": "\nx\n\ty\n", "b": ""}),
        (r'a: "\ud83d\ude00 \\u00e9 \u00e9\ufdd0 \ud83d"', {"a": "😀 \\u00e9 é\ufdd0 \ufffd"}),
        ("a：&x {b: 1}\nc: {<<: *x, d: 2}", {"a": {"b": "1"}, "c": {"b": "1", "d": "2"}}),
    ],
)
def test_yaml_is_read_as_meant(either_parser, text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a: 1\n: 2\nb:\n  :\n  c: 3", {"a": "1", "": "2", "b": {"": "", "c": "3"}}),
        ("- : a: 1\n- :\n  - b", [{"": {"a": "1"}}, {"": ["b"]}]),
        ("? a\n: 1\n: 2", {"a": "1", "": "2"}),
        ("a:\n  ? b\nc:\n  : 1", {"a": {"b": ""}, "c": {"": "1"}}),
        ("[{: 1}, {a: 1, :[2]}, {:}]", [{"": "1"}, {"a": "1", "": ["2"]}, {"": ""}]),
        ("[? : 1, ?, {? a:1}, {? 'a':1}]", [{"": "1"}, {"": ""}, {"a:1": ""}, {"a": "1"}]),
        ("%FOO bar\n%FOO\n%YAML 1.2\n%TAG ! a#b\n---\na: 1", {"a": "1"}),
        ("---\n...\na: 1", {"a": "1"}),
        ("a: [b\n%YAML 1.1]", {"a": ["b %YAML 1.1"]}),
        ("a: >\n  \u3000x\n  y\n # c\nb: |2\n   z", {"a": "\u3000x\ny\n", "b": " z"}),
        ("a\ufdd0: ['\ufdd0', \"\ufdd0\", b]", {"a\ufdd0": ["\ufdd0", "\ufdd0", "b"]}),
        ('a: "b\\\xa0\n\u3000c"', {"a": "b  c"}),
    ],
)
def test_rare_yaml_is_read_as_the_first_release_read_it(either_parser, text, expected):
    assert read(text) == expected


def test_a_rulebook_may_have_a_directive_and_an_empty_key(either_parser, write):
    text = "%NOTE mine\n---\nformat: 1\nname: own\ntables:\n  t:\n    rows:\n      : blank\n"
    assert Game(write("own.yaml", text)).do('t[""]').result == "blank"


@pytest.mark.parametrize(
    "text", ["a:\n  b: 1\n\tc: 2\n", "a:\n  b: |\n\t\t\tx\n    y\n", "a:\n  b: |\n    x\n\t\t\ty\n"]
)
def test_a_tab_among_spaces_is_named_and_placed(text):
    found = read(text)
    assert (found.code, found.span.text) == ("yaml-tab", "\t")


@pytest.mark.parametrize(
    "name", ["../secret.yaml", "..\\secret.yaml", "link.yaml", "up/secret.yaml"]
)
def test_include_cannot_leave_its_folder(cli, write, tmp_path, name):
    secret = write("secret.yaml", "hidden_words: 1\n")
    path = write("game/rulebook.yaml", f"format: 1\nname: game\ninclude: ['{name}', '{secret}']\n")
    try:
        (tmp_path / "game/link.yaml").symlink_to(secret)
        (tmp_path / "game/up").symlink_to(tmp_path)
    except OSError:
        pytest.skip("this system makes no links")
    done = cli("test", path)
    assert (done.exit_code, done.output.count("error[include-outside]")) == (2, 2)
    assert "hidden_words" not in done.output


@pytest.mark.parametrize(
    ("text", "code", "position"),
    [
        ("a：1\n" + "k" * 1025 + ": 1", "limit", (2, 1)),
        ("a：\n\tb：[x、y]]", "yaml", (2, 9)),
        ("a：&名 1\nb：@c", "yaml-quote", (2, 3)),
        ("a：b\x07", "yaml", (1, 4)),
        ("a：one two\nb:*none", "yaml", (2, 3)),
        ("a:\n  : 1\n  : 2", "duplicate-key", (3, 3)),
        ("a: 1\n%b c\nd: 2", "yaml", (3, 1)),
        ("a: |\n    b\n  c", "yaml", (3, 3)),
    ],
)
def test_a_mistake_after_respelt_punctuation_is_placed_in_the_file(
    either_parser, text, code, position
):
    found = read(text)
    assert (found.code, found.span.position) == (code, position)


@pytest.mark.parametrize("anchor", ["plain", "a.b", "攻撃"])
def test_an_anchor_may_have_any_name(write, anchor):
    rows = f"{{one: &{anchor} seven, two: *{anchor} }}"
    game = Game(write("own.yaml", f"format: 1\nname: own\ntables: {{t: {{rows: {rows}}}}}\n"))
    assert game.do("t[two]").result == "seven"
