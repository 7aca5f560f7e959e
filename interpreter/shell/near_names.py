"""What a line is told about its shortened names, and about texts that are nearly a known name.

A text that matches none of its `names` may be a new name, so the rules get it as typed first.
"""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.interpreter.game.cast import Cast
from rulewright.interpreter.game.events import Headline
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.source.names import has_words, listing, loose, nearest, words_of
from rulewright.interpreter.source.phrases import tr

STOPPED = ("refused", "error")  # the kinds of error that come from the rules, not from the line
_SLIP = 0.75  # how alike a name must be to be brought up on a line that worked


def completions(cast: Cast) -> dict[str, str]:
    """For each unknown text that is part of just one known name, that name."""
    found = {word: _containing(cast, word) for word in cast.unknown}
    return {word: names[0] for word, names in found.items() if len(names) == 1}


def notes(cast: Cast, outcome: Outcome) -> Iterator[str]:
    shown = [v for e in outcome.events if isinstance(e, Headline) for v in e.message.values]
    for word, name in cast.taken_for.items():
        if name not in shown and outcome.command != "show":
            yield tr("`{text}` is taken for `{name}`", text=word, name=name)
    if not outcome.is_test:
        yield from slips(cast)


def slips(cast: Cast) -> Iterator[str]:
    """For a line that worked, the unknown texts that are very like a known name."""
    for word in cast.unknown:
        if names := _containing(cast, word) or _like(cast, word, _SLIP):
            yield tr(
                "`{text}` is taken as a new name; did you mean {names}?",
                text=word,
                names=listing(names),
            )


def hints(cast: Cast, already_said: str = "") -> Iterator[str]:
    """For a line that the rules stopped, the known names that its unknown texts are like."""
    for word in cast.unknown:
        names = _containing(cast, word) or _like(cast, word)
        if names and listing(names) not in already_said:
            yield tr(
                "`{text}` is not a known name: did you mean {names}?",
                text=word,
                names=listing(names),
            )


def _containing(cast: Cast, word: str) -> list[str]:
    spellings = _spellings(cast, word)
    return list(dict.fromkeys(name for spelled, name in spellings if has_words(spelled, word)))


def _like(cast: Cast, word: str, *cutoff: float) -> list[str]:
    spellings = _spellings(cast, word)
    names = {part: name for spelled, name in spellings for part in words_of(spelled)}
    names |= dict(spellings)
    if not (near := nearest(word, names, *cutoff)):
        return []
    # `Language (Greek)` is no slip for `Language (Latin)`: the words that differ must be alike too.
    typed, known = words_of(loose(word)), words_of(loose(near))
    own = " ".join(part for part in typed if part not in known)
    other = " ".join(part for part in known if part not in typed)
    return [names[near]] if nearest(own, [other], *cutoff) else []


def _spellings(cast: Cast, word: str) -> list[tuple[str, str]]:
    """Without what the line itself has just stored."""
    return [pair for pair in cast.spellings(cast.unknown[word]) if pair[0] not in cast.unknown]
