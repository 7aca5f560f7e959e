"""roc and pendragon, typed and read with the catalogues that ship."""

import re
from pathlib import Path

import pytest

from rulewright import Game
from rulewright.api.game import session_of
from rulewright.frontends.prompt.completion import complete
from rulewright.interpreter.game.actor import Viewer
from rulewright.interpreter.shell.players.table import Table
from rulewright.interpreter.source.files import BUNDLED


def shown(game, line):
    return " ".join(game.describe(game.do(line)).split())


@pytest.fixture
def roc(play):
    game = Game("roc", lang="el")
    play(game, "προσθήκη χαρακτήρας Δανάη ταχύτητα=5 βαθμοί.οπλομαχία=3", "add brute Ogre")
    return game


@pytest.fixture
def pendragon(play):
    play(game := Game("pendragon", lang="fr"), "ajouter jeune_chevalier Kay", "ajouter saxon Ulf")
    return game


@pytest.mark.parametrize("line", ["ΚΙΝΗΣΗ ΔΑΝΑΗ 4", "κινηση Δανάη ΜΕΤΡΑ=4", "move Δανάη μέτρα=4"])
def test_greek_in_any_case_and_without_accents(roc, line):
    assert shown(roc, line) == "Δανάη: κίνηση 4 μέτρα Δανάη MP 5 → 1"


@pytest.mark.parametrize("word", ["Loyaute", "Loyauté", "LOYAUTE", "loyalty"])
def test_french_in_any_case_and_without_accents(pendragon, play, word):
    play(pendragon, f"jet_de_passion Kay {word} compétence=epee --dice 3")
    assert play(pendragon, "Kay.compétences.épée").result == 15 + 10


@pytest.mark.parametrize(
    ("word", "meant"),
    [("ναι", True), ("όχι", False), ("ΟΧΙ", False), ("oui", True), ("Non", False)],
)
def test_an_answer_in_either_language(write, play, word, meant):
    rules = 'format: 1\nname: a\nprocedures:\n  vote:\n    do: return ask gm "Agreed?"\n'
    assert play(Game(write("a.yaml", rules)), f"vote --answers {word}").result is meant


@pytest.mark.parametrize(
    "line", ["Δανάη.ranks.melee", "Δανάη.βαθμοί.οπλομαχία", 'Δανάη.ranks["ΟΠΛΟΜΑΧΙΑ"]']
)
def test_a_translated_key_is_the_same_entry_of_a_map(roc, play, line):
    assert play(roc, line).result == 3
    assert len(play(roc, "Δανάη.ranks").result) == 4


def test_completion_offers_a_maps_keys_translated(roc):
    with session_of(roc).language.active():
        offered = complete(session_of(roc), "προσθήκη χαρακτήρας Άρης βαθμοί.σκ")
    assert [choice.text for choice in offered] == ["σκοποβολή"]


def test_a_pages_figures_are_worked_out_as_in_english(pendragon):
    session = session_of(pendragon)
    with session.language.active():
        assert str(Table(session, Viewer.GM).sheet("Kay")["derived"]["arms"]) == "Épée 15"


def test_french_sets_a_space_before_a_colon(pendragon):
    assert shown(pendragon, "se_relever Kay") == "refusé : Kay n’est pas à terre"


def test_a_line_of_names_and_figures_has_the_french_colon(pendragon):
    assert "Kay : Épée 15" in shown(pendragon, "combattre Kay Ulf")
    assert shown(pendragon, "sortir Ulf").startswith("hors scène : Ulf")


def test_greek_does_not_join_clauses_with_its_question_mark(roc):
    assert "θάρρος ακέραιος· προεπιλογή 0" in shown(roc, "βοήθεια επίθεση")


def test_plurals(roc, pendragon):
    assert shown(roc, "κίνηση Δανάη 1").startswith("Δανάη: κίνηση 1 μέτρο ")
    assert "1 dégât - 10 armure" in shown(pendragon, "coup Kay 1")
    assert "2 dégâts - 10 armure" in shown(pendragon, "coup Kay 2")


@pytest.mark.parametrize(
    "line",
    [
        "ξόδεμα 9 από Δανάη.θάρρος",
        "Δανάη.ταχύτητα = 12",
        "προβολή κόσμος",
        "αποχώρηση Δανάη",
        "πιθανότητες έλεγχος Δανάη σώμα 12",
        "πιθανότητες κίνηση Δανάη 0",
    ],
)
def test_the_tables_own_replies_hold_no_english(roc, line):
    assert re.findall("[a-z]{3,}", shown(roc, line).replace("--of", "")) == []


@pytest.mark.parametrize(
    ("line", "english"),
    [
        ("draw(ζ)", "deck"),
        ("every(ζ)", "kind"),
        ("clock.ζ", "unit"),
        ("instances(Δανάη, 3)", "the feature"),
        ("dice_count((1d4)d6)", " count"),
    ],
)
def test_what_a_mistake_is_about_is_named_in_greek(roc, line, english):
    assert english in str(roc.do(line).error)
    assert english not in shown(roc, line)


def test_odds_name_the_questions_that_they_answered_in_greek(roc):
    assert "καμία άμυνα; → αποφυγή" in shown(roc, "πιθανότητες επίθεση Δανάη Ogre")


def test_a_kind_is_translated_though_a_character_bears_its_name(pendragon):
    assert shown(pendragon, "ajouter roncin horse") == "horse rejoint la partie (cheval)"


@pytest.mark.parametrize(
    ("game", "heading"), [("roc", "Στα ελληνικά"), ("pendragon", "En français")]
)
def test_a_readmes_start_plays(cli, game, heading):
    text = Path(BUNDLED, game, "README.md").read_text(encoding="utf-8")
    lines = text.partition(f"## {heading}\n")[2].split("```")[1]
    assert len(lines.splitlines()) > 5
    assert cli("play", game, "--seed=1", input=lines).exit_code == 0


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("note Jean ment", "Jean Blanc ou Jean Roux"),
        ("percentile 50 bonus=1 --dice 73,24", "73 et 24"),
        ("let x", "`:` ou `=`"),
        ("let x: foo = 1", "pas de type `foo`"),
        ("let x: list = []", "par exemple `list[int]` ou `list[text]`"),
    ],
)
def test_each_word_of_a_mistake_is_translated(play, line, words):
    play(game := Game("coc7", lang="fr"), 'add detective "Jean Roux"', 'add detective "Jean Blanc"')
    assert words in shown(game, line)
