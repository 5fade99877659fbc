"""The `arg` command."""

import gc
import sys
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    # Where an installer left no bytecode and Python is told to write none, every run would compile the package anew.
    sys.dont_write_bytecode = False
    # Rows hold no cycles. Looking for some, while loading them and again at exit, would be a tenth of a short run.
    if is_whole_process := argv is None:
        gc.set_threshold(200_000)
    from argraph.cli.boundary import run

    code = run(argv)
    if is_whole_process:
        gc.freeze()
    return code
