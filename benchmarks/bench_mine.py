"""`arg mine` on a million events, against a program that only reads them."""

import json
import subprocess
import sys
from pathlib import Path

from benchmarks import generate, habits, measure

EVENTS = 1_000_000
TOOLS = 300

_READ = """
import sys
from argraph import journal, layout
for _ in journal.read(layout.Layout(sys.argv[1])): pass
"""


def run(scratch: Path) -> None:
    root = generate.registry(scratch / "registry", TOOLS, content=habits.rows(TOOLS))
    print(f"{habits.write(root, EVENTS, TOOLS):,} events over {habits.DAYS} days")
    jobs = {
        "reading the journal": measure.Job([sys.executable, "-c", _READ, root], codes=(0,)),
        "arg mine --dry-run": measure.Job(measure.arg(root, "mine", "--dry-run"), codes=(0,)),
    }
    reading, mining = measure.compare(jobs, rounds=2, warm_up=0).values()
    answer = subprocess.run(list(map(str, measure.arg(root, "mine", "--json"))), check=True, capture_output=True)
    found = {frozenset(proposal["row"]["requires"]) for proposal in json.loads(answer.stdout)["filed"]}
    measure.target(f"planted habits missed, of {len(habits.planted())}", len(habits.planted() - found), 0)
    measure.target("habits found that were not planted", len(found - habits.planted()), 0)
    measure.target("mine against only reading the journal", mining.seconds / reading.seconds, 2.5)
    measure.target("mine's peak memory against 200 MB", mining.megabytes / 200, 1)
