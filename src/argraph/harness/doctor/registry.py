"""Checks of the registry itself: its rows, its accepted policy, its repository and its local state."""

from __future__ import annotations

import glob
import os
import shlex
from collections.abc import Iterator

from argraph import clock, files, git
from argraph.approvals import accepted, store
from argraph.errors import Refused, describe
from argraph.harness.doctor.findings import FAULT, OK, WARNING, Finding
from argraph.layout import Layout
from argraph.registry import build, index, validate
from argraph.text import clip, count, some

_REMEDIES = {
    accepted.FILE: "arg approve policy",
    store.FILE: "Delete it, and approve again what was open.",
    "probe_status.json": "arg probe-all",
}


def rows(layout: Layout, now: float) -> Iterator[Finding]:
    linked = build.rebuild(layout)[1]
    problems = validate.problems(layout, linked, now)
    if errors := [problem for problem in problems if problem.is_error]:
        yield Finding("registry", FAULT, f"{count(len(errors), 'error')}, first {clip(errors[0], 300)}", "arg validate")
    else:
        yield Finding("registry", OK, f"{count(len(linked.rows), 'valid row')} in {layout.root}.")
    if warnings := [problem for problem in problems if not problem.is_error]:
        message = f"{count(len(warnings), 'warning')}, first {clip(warnings[0], 300)}"
        yield Finding("registry", WARNING, message, "arg validate")


def policy(layout: Layout, now: float) -> Iterator[Finding]:
    loaded = index.load(layout)
    in_force = accepted.in_force(loaded)
    for stub in in_force.lockdown[:3]:
        remedy = f"Repair or delete {stub['file']}." if stub["file"] else "arg approve policy"
        yield Finding("policy", FAULT, f"The hook denies all but reading: {clip(stub['broken'], 300)}", remedy)
    if held := list(dict.fromkeys(rule["id"] for rule in in_force.held)):
        message = f"Loosened, and enforced as before until the owner agrees: {some(held)}."
        yield Finding("policy", WARNING, message, "arg approve policy")
    if waiting := [each["id"] for each in store.requests(layout, now) if each["status"] == store.PENDING]:
        yield Finding("policy", WARNING, f"Calls await approval: {some(waiting)}.", "arg approve --list")
    if not (in_force.lockdown or held):
        yield Finding("policy", OK, f"{count(len(in_force.rules), 'rule')} in force, as the files have them.")


def repository(layout: Layout, now: float) -> Iterator[Finding]:
    repo = git.Repo(layout.root)
    try:
        repo.require_ready()
    except Refused as error:
        remedy = "No row can be changed until then." if repo.git_dir else f"git init {shlex.quote(layout.root)}"
        yield Finding("git", FAULT, str(error), remedy)
        return
    top, own = repo.run("rev-parse", "--show-toplevel"), repo.own_hooks_folder()
    usual = layout.path(repo.run("rev-parse", "--git-common-dir"), "hooks")
    folder = usual if own is None else os.path.join(top, os.path.expanduser(own))
    script = os.path.join(folder, "pre-commit")
    text = files.read_optional(script) or b""
    if b"pre-commit.com" in text:
        text = files.read_optional(os.path.join(top, ".pre-commit-config.yaml")) or b""
    if b"validate" in text and os.access(script, os.X_OK):
        yield Finding("git", OK, f"On branch {repo.branch()}, and a commit by hand is validated first.")
    else:
        yield Finding("git", WARNING, "No pre-commit hook validates a commit made by hand.", "arg init --git-hook")


def writability(layout: Layout, now: float) -> Iterator[Finding]:
    today = layout.state("events", clock.stamp(now)[:10] + ".ndjson")
    try:
        # A file of its own shows a full disk too, and leaves no event behind.
        for folder in filter(os.path.lexists, (layout.state(), layout.state("events"), layout.state("locks"))):
            files.write(trial := os.path.join(folder, f".doctor-{os.getpid()}"), "trial\n")
            files.remove(trial)
        if os.path.lexists(today):
            os.close(os.open(today, os.O_WRONLY | os.O_APPEND | os.O_NONBLOCK))
    except OSError as error:
        message = f"Events and approvals cannot be recorded: {describe(error)}."
        yield Finding("journal", FAULT, message, f"Make {layout.state()} writable for this user, and free some space.")
    else:
        yield Finding("journal", OK, "It can be written.")


def state_files(layout: Layout, now: float) -> Iterator[Finding]:
    patterns = ("*.json", "*.json.damaged", "status/**/*.json", "decisions/*.json")
    names = sorted(name for each in patterns for name in glob.glob(each, root_dir=layout.state(), recursive=True))
    found = []
    for name in names:
        path = layout.state(name)
        if name.endswith(".damaged"):
            found.append(Finding("state", WARNING, f"A damaged file was set aside as {path}.", _once_replaced(name)))
            continue
        try:
            files.read_json(path)
        except files.Damaged as error:
            remedy = f"git checkout HEAD -- {shlex.quote(path)}" if "/" in name else "Delete it: it is made anew."
            found.append(Finding("state", FAULT, f"{error}.", _REMEDIES.get(name, remedy)))
    yield from found[:10] or [Finding("state", OK, "No state file is damaged.")]


def _once_replaced(name: str) -> str:
    # Its date is what keeps older results from counting.
    return "Run `arg probe-all`, and then delete it." if name.startswith("probe_status") else "Delete it."
