"""Who gives a command, and who is shown what it did."""

from __future__ import annotations

from typing import ClassVar, NamedTuple


class _Viewer(NamedTuple):
    player: str = ""
    is_gm: bool = False


class Viewer(_Viewer):
    """`Viewer("Kim")` is that player, and `Viewer.PLAYERS` sees only what every player may."""

    GM: ClassVar[Viewer]
    PLAYERS: ClassVar[Viewer]


Viewer.GM = Viewer(is_gm=True)
Viewer.PLAYERS = Viewer()


class Actor(NamedTuple):
    """Files are out of reach unless allowed, since examples and saved games come from strangers."""

    viewer: Viewer = Viewer.GM
    may_use_files: bool = False
    lang: str = "en"  # the language that they read


GUEST = Actor()
OWNER = Actor(may_use_files=True)  # the user whose machine this is
