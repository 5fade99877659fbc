import click

from argraph.cli import out
from argraph.cli.frame import command, id_argument, json_option, runner_option
from argraph.cli.session import Session


@command("probe", "arg probe access.git host.local", "arg probe acc.mail --force")
@id_argument("row_ids", nargs=-1)
@click.option("--force", is_flag=True, help="Probe despite min_interval, a back-off or a red requirement.")
@runner_option
@json_option
def run(session: Session, row_ids: tuple[str, ...], force: bool, as_json: bool) -> int:
    """Probe rows now. For a row with no probe of its own, probe what it requires.

    Exits 1 if a probe failed, or if a row that was not probed has no pass to stand on.
    """
    from argraph.graph.health import FRESH, STALE
    from argraph.probes import report, select
    from argraph.probes.sweep import sweep

    snapshot = session.snapshot()
    wanted = select.named(snapshot, row_ids)
    with out.progress("Probing") as progress:
        forced = row_ids if force else ()
        found = sweep(snapshot, wanted, actor=session.actor, runner=session.runner, force=forced, progress=progress)
    unprobed = [row_id for row_id in row_ids if row_id not in found.results]
    health = session.snapshot().health if unprobed else snapshot.health
    ok = not found.failed and all(health.of(row_id) in (FRESH, STALE) for row_id in unprobed)
    if as_json:
        out.json({**found.to_json(), "ok": ok})
    else:
        out.say(report.each_row(found))
        if any(skip.cause in ("min_interval", "back-off") for key, skip in found.skipped.items() if key in row_ids):
            out.say("--force probes it anyway.")
    return 0 if ok else 1
