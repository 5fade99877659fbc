"""Sub-agents."""

from __future__ import annotations

from collections.abc import Iterator

from argraph.discover import items
from argraph.discover.found import Found, literal
from argraph.discover.setup import Setup

_AT_HOME = tuple(f".{client}/agents" for client in ("claude", "codex", "gemini", "cursor", "copilot"))


def find(setup: Setup) -> Iterator[Found]:
    for item in items.files_on(setup, items.shelves(setup, _AT_HOME, "agents|chatmodes", "agents")):
        is_described = bool(item.text("description") or item.text("developer_instructions"))
        if not is_described and not (item.shelf.is_sure and item.text("name")):
            continue  # Notes that are kept among the agents.
        found = items.describe(setup, item, "sub-agent", "agents", item.text("name")[:200] or item.parts[-1])
        found.fields["where"] = setup.portable(item.path)
        found.fields["calls"] = [{"tool": "Agent", "input": {"subagent_type": literal(found.name)}}]
        yield found
