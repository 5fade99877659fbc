"""Running `arg tick` from cron or a systemd timer."""

from __future__ import annotations

from contextlib import suppress

from argraph import clock, files
from argraph.errors import ArgError
from argraph.layout import Layout
from argraph.schedule import cron, systemd
from argraph.schedule.job import Job
from argraph.shapes import Json

TICK_FILE = "tick.json"
SCHEDULERS = {"cron": cron, "systemd": systemd}


def installed(layout: Layout) -> list[Job]:
    """This registry's jobs on this machine. A scheduler that is missing has none."""
    found: list[Job] = []
    for scheduler in SCHEDULERS.values():
        with suppress(ArgError, OSError):
            found += scheduler.jobs(layout)
    return found


def last_tick(layout: Layout) -> Json | None:
    """`at`, `ok`, `runner` and `problems` of the last tick on this machine."""
    try:
        stored = files.read_json(layout.state(TICK_FILE))
    except files.Damaged:
        return None
    if not clock.moment(stored.get("at")):
        return None
    problems = stored.get("problems")
    problems = list(map(str, problems)) if isinstance(problems, list) else []
    return {"ok": True, "runner": None, **stored, "problems": problems}
