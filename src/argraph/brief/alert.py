"""The brief as an alert."""

from __future__ import annotations

from argraph import notify
from argraph.brief import lines
from argraph.brief.compose import Brief
from argraph.snapshot import Snapshot


def send(snapshot: Snapshot, brief: Brief, *, actor: str) -> notify.Delivery:
    body = "\n".join(lines.body(brief))
    return notify.send(snapshot.layout, snapshot.settings, lines.title(brief), body, actor=actor)
