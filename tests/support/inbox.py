"""Proposing as a sub-agent does."""

import json

from tests.support.workspace import Workspace, git

HOST = {"id": "host.local", "name": "This machine", "probe": "true"}
TOKEN = "ghp_" + "a1B2c3D4e5" * 4


def cap(name, **fields):
    return {"id": f"cap.{name}", "name": name.capitalize(), "requires": ["host.local"], **fields}


def add(reg, *rows):
    reg.arg("add", "-", "--replace", stdin=json.dumps(rows)).succeeded()
    return reg


def offer(reg, row, *flags):
    return reg.arg("inbox", "propose", "-", "--json", "--actor", "agent.planner", *flags, stdin=json.dumps(row))


def propose(reg, row, *flags):
    """The new proposal's id."""
    return offer(reg, row, *flags).succeeded().json["proposal_id"]


def drop(reg, name, row, **fields):
    whole = {"proposal_id": name, "from_actor": "agent.planner", "row": row, "rationale": "why", **fields}
    return reg.write(f"observability/inbox/{name}.json", json.dumps(whole))


def listed(reg, *flags):
    return {entry["proposal_id"]: entry for entry in reg.arg("inbox", "list", "--json", *flags).succeeded().json}


def verdict(reg, proposal_id, revision="HEAD"):
    return json.loads(reg.git("show", f"{revision}:./observability/decisions/{proposal_id}.json"))


def publish(reg, url):
    reg.git("remote", "add", "origin", url)
    reg.git("push", "--quiet", "-u", "origin", "main")


def bare_remote(reg):
    folder = reg.root.parent / "remote.git"
    git(reg.root.parent, "init", "--quiet", "--bare", "-b", "main", folder)
    publish(reg, folder)
    return folder


def clone(reg, name="clone"):
    git(reg.root.parent, "clone", "--quiet", reg.git("remote", "get-url", "origin"), name)
    return Workspace(reg.root.parent / name)


def everything_stored(reg):
    """All that ARG wrote outside the inbox itself: every commit, and every local file."""
    paths = (path for path in (reg.root / "observability").rglob("*") if path.is_file() and path.parent.name != "inbox")
    return reg.git("log", "-p", "HEAD") + "".join(path.read_bytes().decode("latin-1") for path in paths)
