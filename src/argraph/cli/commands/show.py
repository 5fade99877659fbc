from argraph.cli import out
from argraph.cli.frame import command, id_argument, json_option
from argraph.cli.session import Session


@command("show", "arg show host.local", "arg show rule.no_force_push --json")
@id_argument()
@json_option
def run(session: Session, row_id: str, as_json: bool) -> None:
    """Show one row, its health and what requires it."""
    snapshot = session.snapshot()
    if as_json:
        out.json(snapshot.details(row_id))
    else:
        from argraph.report.row import row_lines

        out.say(row_lines(snapshot, row_id))
