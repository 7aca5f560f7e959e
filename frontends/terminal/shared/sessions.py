"""Opens the game that a command's options describe."""

from __future__ import annotations

from rulewright.frontends import console
from rulewright.frontends.progress import ProgressLine
from rulewright.interpreter.game.actor import GUEST, Actor
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model.decks import decks_of
from rulewright.interpreter.runtime.dice_source import ScriptedDice, read_faces
from rulewright.interpreter.shell.lines import read_answers
from rulewright.interpreter.shell.start import open_game
from rulewright.interpreter.source.phrases import tr


def open_session(
    rulebook: str,
    options: dict[str, str],
    seed: int | None = None,
    dice: str | None = None,
    answers: str | None = None,
    game: str | None = None,
    actor: Actor = GUEST,
) -> Session:
    """Raises `RulewrightError`. Whoever opens the session sees to `--dice ask`."""
    dice = None if asks_for_dice(dice) else dice
    faces = None if dice is None else ScriptedDice(read_faces(dice, names=True))
    session, notes = open_game(
        rulebook, options, game, seed, faces, actor._replace(lang=console.chosen_lang())
    )
    if dice and not decks_of(session.book):
        read_faces(dice)  # refuses the names of cards
    for note in notes:
        console.tell(tr("note: {note}", note=note))
    session.progress, session.jobs = ProgressLine().of_command, None
    session.answers.extend(read_answers(answers or ""))
    return session


def asks_for_dice(dice: str | None) -> bool:
    return dice is not None and dice.strip().lower() == "ask"
