"""`arg mine`: capabilities that the journal shows the agent to have, and the registry lacks."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from argraph import journal
from argraph.inbox.proposal import Proposal
from argraph.layout import Layout
from argraph.mine import candidates
from argraph.mine.candidates import Candidate, Precedents
from argraph.mine.tally import TYPES, Tally
from argraph.mine.together import Together
from argraph.shapes import Json
from argraph.snapshot import Snapshot
from argraph.text import clip, count, some

LEAST_RESOLUTIONS = 5
# More than a person would read in a day. The next run goes on from there.
MOST_PROPOSALS = 25

# The id that the help suggests for any composition. A row of that name would take it out of use.
_PLACEHOLDER = "cap.new"


class Mined(NamedTuple):
    events: int
    since: str
    found: list[Candidate]
    filed: list[Proposal]
    refused: dict[str, str]
    never_used: list[str]

    def to_json(self) -> Json:
        found, filed = [each.to_json() for each in self.found], [each.to_json() for each in self.filed]
        return {**self._asdict(), "found": found, "filed": filed}


def mine(layout: Layout, *, actor: str, now: float | None = None, dry_run: bool = False) -> Mined:
    """Read the whole journal once, and propose each habit that is not open, decided or covered."""
    with layout.lock("mine", wait=120):
        snapshot = Snapshot(layout, now)
        usable = {row_id for row_id in snapshot.rows if candidates.is_usable(snapshot, row_id)}
        tally = Tally(usable).read(journal.read(layout, types=TYPES))
        precedents = Precedents(snapshot)
        habits = chain(_compositions(snapshot, tally, precedents), _groups(snapshot, tally, precedents))
        found = list(islice(habits, MOST_PROPOSALS))
        filed, refused = candidates.file(snapshot, [] if dry_run else found, actor)
    used = candidates.beneath(snapshot, tally.used)
    never_used = [row_id for row_id in sorted(usable - used) if row_id.startswith("cap.")]
    return Mined(tally.events, tally.first, found, filed, refused, never_used)


def _compositions(snapshot: Snapshot, tally: Tally, precedents: Precedents) -> Iterator[Candidate]:
    for (asked, *_), seen in sorted(tally.compositions.items(), key=lambda item: -item[1].times):
        if seen.times < LEAST_RESOLUTIONS:
            return
        # An id of the agent's own names a purpose, which another capability on the same rows need not share.
        is_named = asked != _PLACEHOLDER
        if asked in precedents.ids if is_named else precedents.has(seen.requires):
            continue
        row = _capability(snapshot, precedents, seen.requires, asked if is_named else None)
        rationale = f"{asked} has no row, and resolved yes {seen.times:,} times over {some(seen.requires, 10)}"
        evidence = {"kind": "resolved", "times": seen.times, "first": seen.first, "last": seen.last}
        yield Candidate(row, f"{rationale}, from {seen.first} to {seen.last}.", evidence)


def _groups(snapshot: Snapshot, tally: Tally, precedents: Precedents) -> Iterator[Candidate]:
    for group in Together(tally.turns_of, tally.session_of).groups():
        # A row that another of them requires is used with it by definition.
        tops = [row_id for row_id in group.rows if len(precedents.above(row_id).intersection(group.rows)) == 1]
        if len(tops) < 2 or precedents.has(tops):
            continue
        first, last = tally.day_of[group.turns[0]], tally.day_of[group.turns[-1]]
        evidence = {"kind": "together", "turns": len(group.turns), "conversations": group.conversations}
        rationale = (
            f"{some(tops, 10)} were used together in {count(len(group.turns), 'turn')} of "
            f"{count(group.conversations, 'conversation')}, from {first} to {last}. No capability covers them."
        )
        yield Candidate(_capability(snapshot, precedents, tops), rationale, evidence | {"first": first, "last": last})


def _capability(snapshot: Snapshot, precedents: Precedents, requires: list[str], row_id: str | None = None) -> Json:
    if row_id:
        name = " ".join(row_id.partition(".")[2].replace(".", " ").replace("_", " ").split()).capitalize() or row_id
    else:
        row_id = "cap." + "_with_".join(need.partition(".")[2].replace(".", "_")[:40] for need in requires[:3])
        name = clip("Use " + " with ".join(snapshot.rows[need]["name"] for need in requires), 120)
    return {"id": precedents.take(row_id, requires), "name": name, "requires": requires, "source": "arg mine"}
