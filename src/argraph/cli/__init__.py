"""The `arg` command."""

import sys
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    # Where an installer left no bytecode and Python is told to write none, every run would compile the package anew.
    sys.dont_write_bytecode = False
    from argraph.cli.boundary import run

    return run(argv)
