"""Timing whole processes, and judging ratios against their targets."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

BIN = Path(sys.executable).parent
BARE = [sys.executable, "-c", "pass"]
# ARG_BENCH_SIZES=300,3000 makes a shorter run.
SIZES = [int(size) for size in os.environ.get("ARG_BENCH_SIZES", "300,3000,30000").split(",")]

missed: list[str] = []

# A child's peak memory starts at its parent's, so a small process does the spawning and the timing.
_TIMER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
print(time.perf_counter() - start, usage.ru_maxrss, os.waitstatus_to_exitcode(status), file=open(sys.argv[1], "w"))
"""


@dataclass
class Job:
    argv: Sequence[object]
    stdin: bytes = b""
    env: Mapping[str, str] = field(default_factory=dict)
    cwd: Path | None = None
    before: Callable[[], object] | None = None  # Run before each round, untimed.
    codes: Sequence[int] = (0, 1)


@dataclass
class Cost:
    seconds: float
    megabytes: float


def arg(root: Path, *words: object) -> list[object]:
    return [BIN / "arg", "--root", root, *words]


def once(job: Job) -> Cost:
    if job.before:
        job.before()
        time.sleep(0.15)  # Files this new would be checked by content.
    with tempfile.NamedTemporaryFile("r") as figures:
        done = subprocess.run(
            [sys.executable, "-S", "-c", _TIMER, figures.name, *map(str, job.argv)],
            input=job.stdin,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env={**os.environ, **job.env},
            cwd=job.cwd,
            check=True,
        )
        seconds, peak, code = figures.read().split()
    if int(code) not in job.codes:
        raise SystemExit(f"{job.argv} exited {code}: {done.stderr.decode()[-2000:]}")
    return Cost(float(seconds), int(peak) / (1024**2 if sys.platform == "darwin" else 1024))


def compare(jobs: Mapping[str, Job], *, rounds: int, warm_up: int = 1) -> dict[str, Cost]:
    """Each job's median time and peak memory, printed and returned. They take turns, so noise falls on all alike."""
    runs: dict[str, list[Cost]] = {name: [] for name in jobs}
    for _ in range(warm_up + rounds):
        for name, job in jobs.items():
            runs[name].append(once(job))
    costs = {}
    for name, all_runs in runs.items():
        kept = all_runs[warm_up:]
        costs[name] = Cost(statistics.median(run.seconds for run in kept), max(run.megabytes for run in kept))
        print(f"  {name:48} {costs[name].seconds * 1000:10.1f} ms {costs[name].megabytes:8.0f} MB", flush=True)
    return costs


def target(what: str, ratio: float, most: float) -> None:
    print(f"{'ok  ' if ratio <= most else 'MISS'} {what}: {ratio:.2f} (at most {most:g})", flush=True)
    if ratio > most:
        missed.append(what)
