from argraph.cli import out
from argraph.cli.frame import command, id_argument, json_option
from argraph.cli.session import Session


@command("impact", "arg impact host.local", "arg impact access.git --json")
@id_argument()
@json_option
def run(session: Session, row_id: str, as_json: bool) -> None:
    """Show what would break without a row."""
    from argraph.graph.impact import impact
    from argraph.report.overview import impact_lines

    snapshot = session.snapshot()
    answer = impact(snapshot.health, snapshot.resource(row_id)["id"])
    if as_json:
        out.json(answer.to_json())
    else:
        out.say(impact_lines(snapshot.health, answer))
