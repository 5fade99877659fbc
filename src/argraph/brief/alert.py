"""The brief as an alert."""

from __future__ import annotations

from argraph import notify
from argraph.brief import lines
from argraph.brief.compose import Brief
from argraph.snapshot import Snapshot

# An alert is cut off a little beyond this.
_ROOM = 3300


def send(snapshot: Snapshot, brief: Brief, *, actor: str) -> notify.Delivery:
    body = "\n".join(lines.body(brief, _ROOM))
    return notify.send(snapshot.layout, snapshot.settings, lines.title(brief), body, actor=actor)
