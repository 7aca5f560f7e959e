"""The JSON Schema agrees with the loader, on real rulebooks and on typical mistakes."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from rulewright.interpreter.check.loading import load_rulebook
from rulewright.interpreter.rulebook.schema import SCHEMA_FILE, schema_text
from rulewright.interpreter.source.diagnostics import RulebookError

ROOT = Path(__file__).parents[2]
FILES = sorted([*ROOT.glob("rulebooks/**/*.yaml"), *ROOT.glob("tests/samples/*.yaml")])
SCHEMA = json.loads(SCHEMA_FILE.read_text(encoding="utf-8"))
HEAD = "format: 1\nname: game\n"


def complaints(text):
    data = YAML(typ="safe", pure=True).load(text)
    return [
        f"{error.json_path}: {error.message}" for error in Draft7Validator(SCHEMA).iter_errors(data)
    ]


def test_the_committed_schema_is_up_to_date():
    advice = "run `python -m rulewright.interpreter.rulebook.schema`"
    assert json.loads(schema_text()) == SCHEMA, advice
    Draft7Validator.check_schema(SCHEMA)


def test_every_bundled_and_sample_file_is_valid():
    found = {str(path): complaints(path.read_text(encoding="utf-8")) for path in FILES}
    assert len(found) > 50
    assert {path: wrong for path, wrong in found.items() if wrong} == {}


@pytest.mark.parametrize(
    "text",
    [
        "enums: {grade: {values: [low, {name: high, aliases: 高}]}}",
        "records: {spot: {doc: A place., fields: int, x: int = 0}}",
        "records: {spot: {fields: {doc: text}}}",
        "kinds: {hero: {derived: {a: {value: 1}, b: [1, 2]}, resources: {hp: {}}}}",
        "procedures: {rest: {private: Yes, do: pass}}",
        "tables: {t: {type: 'map[int]', rows: {1: {a: 1}}}}",
        "extends: base.yaml\nprocedures: {rest: {doc: Patched.}, nap: null}",
    ],
)
def test_both_accept_a_rarer_form(text, write):
    write("base.yaml", HEAD + "procedures: {rest: {do: pass}, nap: {do: pass}}")
    assert load_rulebook(write("game.yaml", HEAD + text)).name == "game"
    assert complaints(HEAD + text) == []


@pytest.mark.parametrize(
    "text",
    [
        "name: game",
        "format: 1",
        "format: 2\nname: game",
        "- format: 1",
        HEAD + "procedure: {}",
        HEAD + "procedures: [rest]",
        HEAD + "procedures: {rest: {doc: No body.}}",
        HEAD + "procedures: {rest: {do: [pass]}}",
        HEAD + "procedures: {rest: {do: pass, private: maybe}}",
        HEAD + "procedures: {long rest: {do: pass}}",
        HEAD + "procedures: {rest: {do: pass, params: {hours: {default: 1}}}}",
        HEAD + "kinds: {hero: {stats: {might: {type: int, defualt: 1}}}}",
        HEAD + "kinds: {hero: {stats: {might: 3}}}",
        HEAD + "kinds: {hero: {stats: [might]}}",
        HEAD + "kinds: {hero: {states: {life: {initial: up, transitions: [{from: up}]}}}}",
        HEAD + "world: {stat: {day: int = 0}}",
        HEAD + "tables: {loot: {roll: d6}}",
        HEAD + "triggers: {dawn: {do: pass}}",
        HEAD + "presets: {ogre: {might: 5}}",
        HEAD + "enums: {grade: low}",
        HEAD + "examples: {one: {options: {}}}",
    ],
)
def test_both_refuse_a_mistake(text, write):
    with pytest.raises(RulebookError):
        load_rulebook(write("game.yaml", text))
    assert complaints(text)
