"""What to try before asking the owner, when no row fits."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from argraph.graph.resolve import BLOCKED, NO, STATES
from argraph.report import words
from argraph.snapshot import Snapshot

SKILL, SUBSYSTEM, HOST, FIXABLE = "skill", "subsystem", "host", "fixable"

_EACH = 3
# Resolving every host of a large registry would take longer than the search.
_LOOKED_AT = 24


class Lead(NamedTuple):
    kind: str
    id: str
    name: str
    state: str
    next: str  # What to type.


def leads(snapshot: Snapshot, near: Sequence[str]) -> list[Lead]:
    """`near` holds the rows that the search touched, best first. Nothing that a boundary denies is a lead."""
    by_kind: dict[str, list[str]] = {"skills": [], "subsystems": [], "hosts": [], FIXABLE: []}
    touched = set(near)
    for row_id in dict.fromkeys([*near, *snapshot.rows]):
        row = snapshot.rows[row_id]
        if row["category"] in by_kind and (row["category"] != "skills" or row_id in touched):
            by_kind[row["category"]].append(row_id)
        if "fixes" in row:
            by_kind[FIXABLE].append(row_id)
    found = [
        lead
        for kind, category in ((SKILL, "skills"), (SUBSYSTEM, "subsystems"), (HOST, "hosts"))
        for lead in _usable(snapshot, kind, by_kind[category][:_LOOKED_AT], touched)
    ]
    fixable = _fixable(snapshot, by_kind[FIXABLE])
    return found + [lead for _, lead in zip(range(_EACH), fixable, strict=False)]


def _usable(snapshot: Snapshot, kind: str, row_ids: list[str], touched: set[str]) -> list[Lead]:
    states = {row_id: snapshot.resolver.state(row_id) for row_id in row_ids}
    usable = [row_id for row_id in row_ids if states[row_id] not in (NO, BLOCKED)]
    usable.sort(key=lambda row_id: -1 if row_id in touched else STATES.index(states[row_id]))
    return [Lead(kind, key, snapshot.rows[key]["name"], states[key], f"arg show {key}") for key in usable[:_EACH]]


def _fixable(snapshot: Snapshot, row_ids: list[str]) -> Iterator[Lead]:
    health = snapshot.health
    for row_id in row_ids:
        runs_alone = any("ask" not in fix for fix in health.fitting_fixes(row_id))
        if runs_alone and health.is_root_cause(row_id) and snapshot.resolver.state(row_id) != BLOCKED:
            yield Lead(FIXABLE, row_id, snapshot.rows[row_id]["name"], NO, words.next_command(health, row_id))
