"""The rules that are built in, because the others would mean little without them."""

from __future__ import annotations

from argraph.approvals import accepted, store
from argraph.layout import SETTINGS_FILE
from argraph.policy.decide import Match, matches
from argraph.policy.patterns import UNKNOWN, escaped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argraph.layout import Layout
    from argraph.policy.match import Subject
    from argraph.shapes import Json, Rule

_PROGRAMS = ("arg", "argraph")
_HELP = {"flags": ["--help", "-h"]}
_WRITES_ROWS = ("add", "set", "rename", "remove", "note", "import", "verify", "inbox accept", "inbox reject")
_UNINSTALLERS = ("pip uninstall", "pipx uninstall", "uv tool uninstall", "uv pip uninstall")
_MOVES_TREE = ("merge", "revert", "cherry-pick", "am", "apply", "rebase", "reset --hard")


def guard_matches(layout: Layout, owner: str | None, subject: Subject, sub_agent: bool) -> list[Match]:
    keep_hook = _keep_hook()
    rules = [_owner_only(layout, owner), keep_hook, *([_propose_only(layout)] if sub_agent else [])]
    found = matches(rules, subject)
    for action in subject.actions:
        if action.writes and not action.via:
            from argraph.approvals.hook_settings import harm_to_hook

            if why := harm_to_hook(action, subject):
                found.append(Match(keep_hook, action, why, []))
    return found


def _commands(*subcommands: str) -> list[str]:
    return [f"{program} {subcommand}".strip() for program in _PROGRAMS for subcommand in subcommands]


def _rule(name: str, title: str, instead: str, calls: list[Json], exceptions: list[Json]) -> Rule:
    rule = {"id": f"builtin.{name}", "name": title, "decision": "deny", "instead": instead}
    return {**rule, "calls": calls, "except": exceptions}


def _owner_only(layout: Layout, owner: str | None) -> Rule:
    names = ["".join(_either_case(char) for char in name) for name in filter(None, ("owner", owner))]
    calls: list[Json] = [
        {"command": _commands("approve")},
        {"command": _commands(""), "flags": [f"--actor={name}" for name in names]},
        {"command": _commands(""), "env": [f"ARG_ACTOR={name}" for name in names]},
        {"env": [f"ARG_ACTOR={name}" for name in names]},
        {"writes": [escaped(layout.state(name)) for name in (accepted.FILE, store.FILE)]},
    ]
    exceptions: list[Json] = [{"command": _commands("approve"), "flags": ["--list", *_HELP["flags"]]}]
    title = "Only the owner approves, or acts as the owner"
    return _rule("owner_only", title, "Ask the owner to run it in their own terminal.", calls, exceptions)


def _either_case(char: str) -> str:
    cases = char.lower() + char.upper()
    return f"[{cases}]" if len(set(cases)) == len(cases) == 2 else escaped(char)


def _keep_hook() -> Rule:
    calls: list[Json] = [
        {"command": _commands("uninstall")},
        {"command": list(_UNINSTALLERS), "args": ["agent?resource?graph"]},
        {"writes": ["bin/arg-hook"]},
    ]
    exceptions: list[Json] = [{"command": _commands("uninstall"), "flags": ["--dry-run", *_HELP["flags"]]}]
    instead = "Change other settings with the file-editing tool and leave the hook as it is, or ask the owner."
    return _rule("keep_hook", "No agent removes the hook", instead, calls, exceptions)


def _propose_only(layout: Layout) -> Rule:
    root = escaped(layout.root)
    state = ("status", "decisions", "probe_status.json", "autofix_state.json", "events")
    paths = [SETTINGS_FILE, "registry", "probes", *(f"observability/{name}" for name in state)]
    calls: list[Json] = [
        {"command": _commands(*_WRITES_ROWS, "discover --apply")},
        {"writes": [f"{root}/{path}" for path in paths]},
        {"command": [f"git {subcommand}" for subcommand in _MOVES_TREE], "writes": [f"{root}/{UNKNOWN}"]},
    ]
    exceptions: list[Json] = [{"command": _commands(""), "flags": ["--dry-run", *_HELP["flags"]]}]
    title = "A sub-agent changes the registry only through the inbox"
    return _rule("propose_only", title, "Run `arg inbox propose FILE` with the row.", calls, exceptions)
