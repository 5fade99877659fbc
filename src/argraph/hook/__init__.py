"""`arg-hook --root DIR [--harness NAME] [--deadline SECONDS]`: answers one event of an agent's harness."""

import os
import sys

_LAST_RESORT = "ARG denied this call: its hook cannot start. The owner can run `arg doctor`, or install ARG again.\n"


def main() -> None:
    # Agents often run with PYTHONDONTWRITEBYTECODE, and compiling the hook anew for each call triples its time.
    sys.dont_write_bytecode = False
    try:
        from argraph.hook.run import run

        run(sys.argv[1:])
    except BaseException:
        # Only a broken installation gets here. Every harness takes exit 2 as a denial, and most others as consent.
        os.write(2, _LAST_RESORT.encode())
        os._exit(2)
    # Tearing the interpreter down would take longer than judging the call did.
    os._exit(0)
