"""Loops that deal cards, and states that a character starts in, against what play does."""

import pytest

from rulewright import Game, lint

DEALING = """
format: 1
name: game
decks:
  tarot: {cards: {sun: {}, moon: {}}}
  runes: {cards: {ash: {}, oak: {}}}
world:
  stats: {omens: int = 0}
  states:
    sky:
      initial: clear
      transitions: [{from: clear, to: dark, when: world.omens > 0, do: "draw(tarot, 2)"}]
procedures:
  deal:
    do: |
      while len(pile(tarot)) > 0:
        LINE
"""

STARTING = """
format: 1
name: game
kinds:
  hero:
    states:
      mood: {initial: calm, transitions: [{from: wild, to: calm}]}
procedures:
  make: {params: {_how: "mood?"}, do: return new hero(mood=STATE).mood}
"""


@pytest.mark.parametrize(
    ("line", "ends"),
    [
        ("draw(tarot)", True),
        ("world.omens += 1", True),
        ("discard(draw(runes))", False),
        ("pick([1, 2])", False),
    ],
)
def test_a_loop_over_a_pile_is_endless_only_if_nothing_draws_from_it(write, line, ends):
    path = write("game.yaml", DEALING.replace("LINE", line))
    assert Game(path).do("deal").ok is ends
    assert ("endless-loop" not in [found.code for found in lint(path)]) is ends


@pytest.mark.parametrize(
    ("state", "starts"), [("_how", "wild"), ("wild", "wild"), ("calm", "calm")]
)
def test_a_state_that_new_may_give_is_reached(write, state, starts):
    path = write("game.yaml", STARTING.replace("STATE", state))
    assert Game(path).do("make wild").result == starts
    assert ("unreachable-state" in [found.code for found in lint(path)]) is (starts == "calm")
