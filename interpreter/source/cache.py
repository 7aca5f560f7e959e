"""A cache in the user's own cache folder; whatever goes wrong with it, the caller just misses."""

from __future__ import annotations

import contextlib
import io
import os
import pickle
import sys
import zlib
from collections.abc import Callable
from functools import cache as once
from typing import Any, TypeAlias

from rulewright.interpreter import __version__
from rulewright.interpreter.source.files import PACKAGE
from rulewright.interpreter.source.nodes import Entry, Mapping, Scalar, Sequence
from rulewright.interpreter.source.positions import Span

Reducers: TypeAlias = dict[type, Callable[[Any], Any]]

_MOST_ENTRIES = 400
_CACHED_STAGES = ("source", "syntax", "rulebook", "model", "check")


def name_for(sort: str, key: str) -> str:
    """Two keys may come to one name, so whoever reads an entry makes sure that it is theirs."""
    return f"{sort}-{_code_version():x}-{zlib.crc32(key.encode(errors='replace')):x}"


def pickled(content: object, reducers: Reducers | None = None) -> bytes:
    pickler = pickle.Pickler(data := io.BytesIO(), pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = _QUICK | reducers if reducers else _QUICK
    pickler.dump(content)
    return data.getvalue()


def _as_tuple(part: Any) -> Any:
    return tuple.__new__, (type(part), part[:])


# These are the commonest, and are read back with no call of Python's.
_QUICK: Reducers = dict.fromkeys((Span, Scalar, Entry, Mapping, Sequence), _as_tuple)


def read(name: str) -> bytes | None:
    try:
        with open(os.path.join(_folder(), name), "rb", buffering=0) as file:
            # Entries are unpickled, so one that another user could have written is not trusted.
            if hasattr(os, "getuid") and os.fstat(file.fileno()).st_uid != os.getuid():
                return None
            checksum, data = file.read(4), file.read()
    except OSError:
        return None
    return data if checksum == _checksum(data) else None


def write(name: str, data: bytes) -> None:
    folder = _folder()
    draft = os.path.join(folder, f"{name}.{os.getpid()}.tmp")
    with contextlib.suppress(OSError):
        os.makedirs(folder, mode=0o700, exist_ok=True)
        with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
            file.writelines((_checksum(data), data))
        os.replace(draft, os.path.join(folder, name))
        entries = list(os.scandir(folder))
        if len(entries) > _MOST_ENTRIES:
            entries.sort(key=lambda entry: entry.stat().st_atime)
            for entry in entries[: _MOST_ENTRIES // 2]:
                os.remove(entry.path)


@once
def _code_version() -> int:
    """Tells apart two builds that share a version number, as a git install or a checkout may."""
    folders = [os.path.join(PACKAGE, "interpreter", stage) for stage in _CACHED_STAGES]
    entries = [e for f in (*folders, os.path.join(PACKAGE, "grammar")) for e in os.scandir(f)]
    stamps = sorted(
        (e.name, e.stat().st_mtime_ns, e.stat().st_size) for e in entries if e.is_file()
    )
    return zlib.crc32(repr(stamps).encode())


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)


def _folder() -> str:
    # Spelt out because importing platformdirs would cost a tenth of a quick roll's time.
    if sys.platform == "win32":
        usual = os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/AppData/Local")
    else:
        usual = os.path.expanduser("~/Library/Caches" if sys.platform == "darwin" else "~/.cache")
    chosen = os.environ.get("XDG_CACHE_HOME", "")
    base = chosen if os.path.isabs(chosen) else usual
    return os.path.join(base, "rulewright", f"{__version__}-{sys.implementation.cache_tag}")
