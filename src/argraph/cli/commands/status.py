import click

from argraph.cli import out
from argraph.cli.frame import command, json_option
from argraph.cli.session import Session


@command("status", "arg status", "arg status --critical-red || echo 'needs a look'")
@click.option("--critical-red", is_flag=True, help="List only critical rows that are red, and exit 1 if there are any.")
@json_option
def run(session: Session, critical_red: bool, as_json: bool) -> int:
    """Count rows by health, and name what is broken."""
    from argraph.graph.status import status
    from argraph.report import overview, words

    snapshot = session.snapshot()
    answer = status(snapshot.health)
    if as_json:
        out.json(answer.to_json())
    elif critical_red:
        out.say(f"{row_id}  {words.condition(snapshot.health, row_id)}" for row_id in answer.critical_red)
    else:
        out.say(overview.status_lines(snapshot.health, answer))
    for problem in snapshot.warnings():
        out.warn(f"Warning: {problem}")
    return 1 if critical_red and answer.critical_red else 0
