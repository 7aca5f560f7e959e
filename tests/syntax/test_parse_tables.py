"""The tables that ship with the grammar, and those built for another version of Lark."""

import lark

from rulewright.interpreter.syntax import parse_tables


def test_the_shipped_tables_are_for_this_grammar():
    (name,) = parse_tables.shipped()
    remedy = "run `python -m rulewright.interpreter.syntax.parse_tables`"
    assert name.split("-")[-1] == parse_tables.tables_name().split("-")[-1], remedy


def test_another_lark_builds_tables_that_move_as_the_shipped_ones_do(monkeypatch, tmp_path):
    def tables():
        return parse_tables.parser(None).parser.parser._parse_table

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    shipped = tables()
    monkeypatch.setattr(lark, "__version__", "0")
    built = tables()

    # Each build numbers its states anew, so the two are walked side by side.
    pairs = [(state, built.start_states[start]) for start, state in shipped.start_states.items()]
    for ours, theirs in pairs:
        assert shipped.states[ours].keys() == built.states[theirs].keys()
        for symbol, (action, target) in shipped.states[ours].items():
            other_action, other_target = built.states[theirs][symbol]
            assert action is other_action
            if not isinstance(target, int):
                assert target == other_target
            elif (target, other_target) not in pairs:
                pairs.append((target, other_target))
    assert len(pairs) == len(shipped.states) == len(built.states)
