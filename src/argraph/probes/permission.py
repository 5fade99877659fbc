"""Holding probes to the `deny` rules in force, as an agent's own calls are held."""

from __future__ import annotations

import threading

from argraph.probes.outcome import Skip
from argraph.shapes import Json, Row
from argraph.snapshot import Snapshot


class Permission:
    """The validator is imported only if there is a rule to apply: it is slow to load."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._layout = snapshot.layout
        self._denials = [rule for rule in snapshot.standing.rules if rule["decision"] == "deny"]
        self._lock = threading.Lock()

    def require_for(self, row: Row) -> None:
        """Raise Skip if a rule forbids a row's probe as it is written."""
        if self._denials:
            with self._lock:
                from argraph.registry.validate import runs

            for _, example in runs({"probe": row["probe"]}):
                self.require(example)

    def require(self, example: str | Json) -> None:
        """Raise Skip if a rule forbids a shell line."""
        if self._denials:
            with self._lock:
                from argraph.registry.validate import forbidding

                rule_ids = forbidding(self._layout, self._denials, example)
            if rule_ids:
                raise Skip("forbidden", f"{rule_ids[0]} forbids its probe")
