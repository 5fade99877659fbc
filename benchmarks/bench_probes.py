"""`probe-all` against xargs, and its growth with the number of rows."""

from itertools import pairwise
from pathlib import Path

from benchmarks import generate
from benchmarks.measure import SIZES, Job, arg, compare, target


def _rows(size: int, probe: object) -> list[dict]:
    return [{"id": f"host.h{number}", "name": f"Host {number}", "probe": probe} for number in range(size)]


def run(scratch: Path) -> None:
    root = generate.registry(scratch / "waiting", 200, content=_rows(200, "sleep 0.5"), probed=False)
    jobs = {
        "xargs -P 20": Job(["xargs", "-P", "20", "-n", "1", "sh", "-c", "sleep 0.5"], stdin=b"x\n" * 200, codes=[0]),
        "probe-all --jobs 20": Job(arg(root, "probe-all", "--jobs", 20), codes=[0]),
    }
    xargs, sweep = compare(jobs, rounds=3, warm_up=0).values()
    target("200 probes of 0.5 s, against xargs", sweep.seconds / xargs.seconds, 1.25)

    jobs = {}
    for size in SIZES:
        content = _rows(size, {"type": "file", "path": "arg.yml"})
        root = generate.registry(scratch / f"files{size}", size, content=content, probed=False)
        jobs[f"probe-all, {size:,} file probes"] = Job(arg(root, "probe-all"), codes=[0])
    costs = compare(jobs, rounds=2, warm_up=0).values()
    for (small, before), (large, after) in pairwise(zip(SIZES, costs, strict=True)):
        target(f"time a probe, {large:,} rows against {small:,}", after.seconds / large / (before.seconds / small), 1.5)
