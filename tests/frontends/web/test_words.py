"""The pages' words, and that they never write markup."""

import re
from pathlib import Path

from rulewright.interpreter.tools.translation import program
from rulewright.interpreter.tools.translation.page_words import page_words

SCRIPTS = sorted((Path(__file__).parents[3] / "frontends" / "web" / "static").rglob("*.js"))


def test_every_word_of_the_scripts_is_offered_to_translators():
    scripts = "".join(script.read_text("utf-8") for script in SCRIPTS)
    assert set(re.findall(r'\bt\(\s*"(.*?)"[,)]', scripts)) == set(page_words())
    assert {"Add a character", *page_words()} <= {each.id for each in program.messages()}


def test_no_script_turns_text_into_markup_or_code():
    unsafe = r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|\beval\(|new Function"
    assert not [script.name for script in SCRIPTS if re.search(unsafe, script.read_text("utf-8"))]
