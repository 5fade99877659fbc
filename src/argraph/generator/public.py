"""The facts that `--public` lets through. Each field is named here, so a new one is private until it is added."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from urllib.parse import urlsplit

from argraph import clock, files
from argraph.categories import PREFIXES, category_of
from argraph.generator.facts import Change, Edit, Facts, each_text
from argraph.generator.scrub import Scrubber
from argraph.graph.structure import groups, needs
from argraph.registry.validate import is_enforceable
from argraph.shapes import Json, Result, Row, Rule
from argraph.snapshot import Snapshot

# The schema allows these no free text.
_FIXED = (
    *("category", "critical", "freshness", "risk", "cost", "idempotency", "approval_required", "decision"),
    *("expires", "expires_at", "schedule"),
)
_SCRUBBED = ("name", "summary", "tags", "provides", "needs", "platform", "side_effects")
_LAYERS = ("transport", "auth", "quota", "shape", "runtime")
_UNREADABLE = "its file is not valid"

_COMMON_FOLDERS = {name + end for name in ("registry", "probes", "observability", "site") for end in ("", "/")}
_NAMING = ("identity", "address", "granted_by")
_PLACES = ("where", "source", "run", "path", "file", "url", "config", "host", "reads", "writes", "env", "input")


def scrubber(snapshot: Snapshot, facts: Facts) -> Scrubber:
    """Learns what is private from the registry itself."""
    people = {snapshot.settings["owner"] or "", *(change.author for change in facts.changes)}
    names = [*people, *(part for person in people for part in person.split() if len(part) > 2)]
    literals = [snapshot.layout.root, snapshot.settings["env_file"] or ""]
    for row in facts.rows.values():
        fields = {**row, **_legible_fields(snapshot, row)} if "broken" in row else row
        named = [fields[key] for key in _NAMING if key in fields] + [row.get("probe", {}).get("host", "")]
        names += [form for value in named for form in (value, _host_in(value))]
        for part in (
            fields,
            row.get("probe", {}),
            *row.get("fixes", ()),
            *row.get("calls", ()),
            *row.get("except", ()),
        ):
            literals += [text.strip("*") for key in _PLACES for text in _texts(part.get(key))]
        literals += re.findall(r"\S*\w[_./:@]\w\S*", fields.get("where", ""))
    # A row may live in one of the folders that every registry has.
    return Scrubber(names, set(literals) - _COMMON_FOLDERS)


def published(facts: Facts, scrub: Scrubber) -> Facts:
    ids = _public_ids(facts, scrub)
    clean = cache(scrub)
    rows = {ids[key]: _row(row, ids, clean) for key, row in facts.rows.items()}
    # A row that has been removed no longer says what was private about it.
    changes = [
        Change(change.at, edits, change.is_status)
        for change in facts.changes
        if (edits := [Edit(edit.kind, ids[edit.row]) for edit in change.edits if edit.row in facts.rows])
    ]
    return Facts(
        now=facts.now,
        public=True,
        freshness=facts.freshness,
        timezone=facts.timezone,
        rows=dict(sorted(rows.items())),
        results={ids[key]: _result(result) for key, result in facts.results.items()},
        rules=[_rule(rule, ids, clean) for rule in facts.rules],
        lockdown=[{"id": ids[row["id"]], "name": ids[row["id"]], "broken": _UNREADABLE} for row in facts.lockdown],
        approved={ids[key]: until for key, until in facts.approved.items() if key in ids},
        held={ids[key]: "its file has changed" for key in facts.held},
        runs={ids[key]: [_result(run) for run in runs] for key, runs in facts.runs.items() if key in facts.rows},
        changes=changes,
    )


def _public_ids(facts: Facts, scrub: Scrubber) -> dict[str, str]:
    """Each id as the site shows it. One that spells a private value gets a number instead."""
    every = {*facts.rows, *(need for row in facts.rows.values() for need in needs(row))}
    every |= {rule["id"] for rule in (*facts.rules, *facts.lockdown)}
    ids, number = {}, 0
    for row_id in sorted(every):
        ids[row_id] = row_id
        if scrub.knows(row_id.partition(".")[2]) or not (category := category_of(row_id)):
            category = category_of(row_id) or "boundaries"
            while ids[row_id] in every:
                number += 1
                ids[row_id] = f"{PREFIXES[category]}.private-{number}"
    return ids


def _row(row: Row, ids: dict[str, str], clean: Callable[[str], str]) -> Row:
    kept = {"id": ids[row["id"]]} | {key: row[key] for key in _FIXED if key in row}
    kept |= {key: each_text(row[key], clean) for key in _SCRUBBED if key in row}
    if row["name"] == row["id"]:
        kept["name"] = kept["id"]
    if "requires" in row:
        members = ([ids[need] for need in group] for group in groups(row))
        kept["requires"] = [group[0] if len(group) == 1 else {"any_of": group} for group in members]
    if "probe" in row:
        kept["probe"] = {"type": row["probe"]["type"]}
    return kept | {key: text for key, text in (("retired", "no longer in use"), ("broken", _UNREADABLE)) if key in row}


def _result(result: Result) -> Result:
    layer = {"layer": result["layer"]} if result.get("layer") in _LAYERS else {}
    return {"ok": result["ok"], "checked_at": clock.stamp(clock.moment(result["checked_at"]) or 0), **layer}


def _rule(rule: Rule, ids: dict[str, str], clean: Callable[[str], str]) -> Rule:
    return {
        "id": ids[rule["id"]],
        "name": clean(rule["name"]),
        "decision": rule["decision"],
        "covers": {ids[row_id]: [] for row_id in rule["covers"] if row_id in ids},
        # That there are triggers, and nothing of what they are.
        "calls": [{}] * is_enforceable(rule),
        **({"when": {}} if "when" in rule else {}),
    }


def _legible_fields(snapshot: Snapshot, row: Row) -> Json:
    """The private values of a file that does not parse. Other rows may still quote them."""
    with suppress(OSError):
        text = files.read_text(snapshot.layout.path(row["file"]))
        return dict(re.findall(r"""(?m)^\s*(identity|address|granted_by|where): *["']?([^\n"'#]+)""", text))
    return {}


def _host_in(address: str) -> str:
    """`nas.lan` in `backup@nas.lan:2222`. The domain of a mail address is shared with strangers."""
    with suppress(ValueError):
        if ":" in address or "/" in address:
            return urlsplit(address if "//" in address else "//" + address).hostname or ""
    return ""


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
