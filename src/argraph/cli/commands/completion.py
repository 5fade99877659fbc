import click

from argraph.cli import out
from argraph.cli.frame import command
from argraph.cli.session import Session


@command("completion", 'eval "$(arg completion bash)"', "arg completion fish | source")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def run(_: Session, shell: str) -> None:
    """Print the script that completes commands and ids in a shell."""
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer
    out.say(completer(click.get_current_context().find_root().command, {}, "arg", "_ARG_COMPLETE").source())
