"""Every generated file of the site."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from argraph.generator.markup import escape
from argraph.generator.own_pages import Own
from argraph.layout import Layout
from argraph.snapshot import Snapshot


class Sources(NamedTuple):
    files: dict[str, str]
    nav: list[Any]
    pages: int
    scrub: Callable[[str], str]


def generate(layout: Layout, *, public: bool, own: dict[str, Own]) -> Sources:
    snapshot = Snapshot(layout)
    lines = [] if public else [f"- {escape(key)}: {snapshot.health_of(key)}" for key in snapshot.rows]
    return Sources({"index.md": "\n".join(["# Overview", "", *lines])}, [{"Overview": "index.md"}], 1, str)
