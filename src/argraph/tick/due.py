"""What a tick probes."""

from __future__ import annotations

from argraph import files, results
from argraph.graph.health import RED, UNKNOWN, freshness
from argraph.graph.structure import dependencies_first
from argraph.probes import marks
from argraph.probes.select import is_due, obstacle
from argraph.snapshot import Snapshot
from argraph.tick.combine import checked, json_object
from argraph.tick.status import is_throttled


def due(snapshot: Snapshot, runner: str, *, everything: bool = False) -> list[str]:
    """Critical rows, every time; red, marked and unprobed rows; and of the rest, those kept fresh when they are due."""
    rows, health, marked = snapshot.rows, snapshot.health, marks.marked(snapshot.layout)
    mine = [row_id for row_id, row in rows.items() if not obstacle(row, runner)]
    critical = {row_id for row_id, row in rows.items() if row.get("critical") and "retired" not in row}
    is_all = everything or snapshot.settings["sweep"] == "all"
    # A critical row with no probe of its own stands for those beneath it.
    every_time = set(dependencies_first(rows, [key for key in critical if "probe" not in rows[key]])) | critical
    kept_fresh = set(rows if is_all else dependencies_first(rows, critical))
    wanted = {
        row_id
        for row_id in mine
        if row_id in every_time or row_id in marked or health.own(row_id).health in (RED, UNKNOWN)
    }
    lazy = [row_id for row_id in mine if row_id in kept_fresh and row_id not in wanted]
    ageing = {row_id for row_id in lazy if is_due(health, row_id)}
    return sorted(wanted | ageing | _in_step(snapshot, lazy, ageing, runner))


def _in_step(snapshot: Snapshot, lazy: list[str], ageing: set[str], runner: str) -> set[str]:
    """Rows that are renewed a little early, because a status commit is coming anyway. One commit then serves all."""
    rows, health, default = snapshot.rows, snapshot.health, snapshot.settings["freshness"]
    committed = json_object(files.read_optional(snapshot.layout.path(results.status_file(runner))))
    waiting = set(lazy)
    renewing = {
        freshness(rows[row_id], default)
        for row_id, result in committed.items()
        if row_id in rows and not is_throttled(rows[row_id], default) and not health.failed_needs(row_id)
        if row_id in ageing or (row_id not in waiting and checked(snapshot.results.of(rows[row_id])) > checked(result))
        if snapshot.now - checked(result) >= freshness(rows[row_id], default) / 2
    }
    return {row_id for row_id in lazy if freshness(rows[row_id], default) in renewing}
