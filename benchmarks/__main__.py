"""`python -m benchmarks [NAME...]` runs the `run(scratch)` of each `bench_NAME.py`, and exits 1 on a missed target."""

import importlib
import os
import sys
import tempfile
from pathlib import Path

from benchmarks import measure

names = sys.argv[1:] or sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
with tempfile.TemporaryDirectory(prefix="arg-bench-") as scratch:
    os.environ["HF_HOME"] = os.environ.get("HF_HOME") or os.path.expanduser("~/.cache/huggingface")
    os.environ |= {"HOME": scratch, "ARG_SEMANTIC": "0"}
    for name in names:
        print(f"\n== {name}", flush=True)
        (folder := Path(scratch, name)).mkdir()
        importlib.import_module(f"benchmarks.bench_{name}").run(folder)
print(f"\n{len(measure.missed)} missed", *measure.missed, sep="\n  ")
raise SystemExit(1 if measure.missed else 0)
