"""Disposable files. One that is missing, damaged or from another engine reads as absent."""

from __future__ import annotations

import marshal
import os
import sys
import zlib

from argraph import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from argraph.layout import Layout

# The code whose output is cached. An upgrade may change it without a new version number.
_SOURCES = ("registry", "registry/schema", "graph", "search", "categories.py", "clock.py", "files.py", "redact.py")
_engine: list[int] = []


def read(layout: Layout, name: str) -> Any:
    """What `write` stored, or None."""
    try:
        data = memoryview(files.read_bytes(layout.cache(name)))
    except OSError:
        return None
    return marshal.loads(data[4:]) if len(data) > 4 and data[:4] == _seal(data[4:]) else None


def write(layout: Layout, name: str, value: Any) -> None:
    """Publish plain data by an atomic rename. Where that fails, the next reader only has more to do."""
    payload = marshal.dumps(value)
    try:
        files.write(layout.cache(name), _seal(payload) + payload, durable=False)
    except OSError:
        return


def _seal(payload: bytes | memoryview) -> bytes:
    if not _engine:
        package = os.path.dirname(files.__file__)
        facts: list[object] = [sys.hexversion]
        for source in _SOURCES:
            path = os.path.join(package, source)
            modules = sorted(os.listdir(path)) if os.path.isdir(path) else [""]
            paths = [os.path.join(path, name) if name else path for name in modules if name.endswith(".py") or not name]
            facts += [os.stat(module).st_mtime_ns for module in paths if os.path.exists(module)]
        _engine.append(zlib.crc32(repr(facts).encode()))
    return zlib.crc32(payload, _engine[0]).to_bytes(4, "big")
