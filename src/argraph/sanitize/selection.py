"""Which rows and files the `share` and `drop` globs choose."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from argraph.errors import Unusable, did_you_mean
from argraph.git import Repo
from argraph.layout import Layout
from argraph.sanitize.rules import Glob, Rules
from argraph.shapes import Rows

# The only files that a glob can choose. Whatever else a registry holds, now or later, stays private.
FOLDERS = ("docs", "probes", "scripts", "generator/pages", "generator/templates", "site_overrides", ".github/workflows")
FILES = ("*.md", "arg.yml", "mkdocs.yml", "Makefile", ".pre-commit-config.yaml")

_LEFTOVERS = (".*", "*.env", "*~", "*.swp", "*.bak", "*.orig", "__pycache__")


class Selection(NamedTuple):
    shared: set[str]
    dropped: set[str]
    files: list[str]


def select(layout: Layout, rows: Rows, rules: Rules) -> Selection:
    """`drop` outranks `share`. A glob that chooses nothing is an error, since its author meant something by it."""
    paths = _candidates(layout)
    chosen: dict[str, set[str]] = {"share": set(), "drop": set()}
    faults = []
    for key, globs in (("share", rules.share), ("drop", rules.drop)):
        for glob in globs:
            text = glob.text.replace("\\", "/").removeprefix("./").strip("/")
            steps = text.split("/")
            found = {path for path in paths if _fits(steps, path.split("/"))}
            found |= {row_id for row_id in rows if fnmatchcase(row_id, text.lower())}
            if steps[0] in ("registry", "**"):
                found |= {row_id for row_id, row in rows.items() if _fits(steps, row["file"].split("/"))}
            chosen[key] |= found
            if not found:
                faults.append(_fault(key, glob, [*rows, *paths]))
    if faults:
        raise Unusable("\n".join(dict.fromkeys(faults)))
    shared = chosen["share"] - chosen["drop"]
    return Selection(shared & rows.keys(), chosen["drop"] & rows.keys(), [path for path in paths if path in shared])


def _fault(key: str, glob: Glob, names: list[str]) -> str:
    places = ", ".join([*FILES, *(f"{folder}/" for folder in FOLDERS)])
    advice = did_you_mean(glob.text, names) or f" Files can be shared from: {places}."
    return f'{glob.place}: "{glob.text}" under "{key}" matches no row, and no file that can be shared.{advice}'


def _fits(steps: Sequence[str], path: Sequence[str]) -> bool:
    """`*` stays inside a folder and `**` does not. A folder's plain name stands for all that is in it."""
    if not steps or not path:
        return not steps and not path
    if steps[0] == "**":
        return len(steps) == 1 or any(_fits(steps[1:], path[at:]) for at in range(len(path)))
    return list(steps) == path[: len(steps)] or (fnmatchcase(path[0], steps[0]) and _fits(steps[1:], path[1:]))


def _candidates(layout: Layout) -> list[str]:
    paths = [name for name in os.listdir(layout.root) if any(fnmatchcase(name, each) for each in FILES)]
    paths += [path for folder in FOLDERS for path in _under(layout, folder)]
    feed = b"\0".join(map(os.fsencode, paths))
    ignored = os.fsdecode(Repo(layout.root).attempt("check-ignore", "-z", "--stdin", feed=feed).stdout).split("\0")
    return sorted(set(paths) - set(ignored))


def _under(layout: Layout, path: str) -> Iterator[str]:
    """A link is listed and never followed, so that sharing one is refused by name."""
    if os.path.isdir(layout.path(path)) and not os.path.islink(layout.path(path)):
        for name in os.listdir(layout.path(path)):
            if not any(fnmatchcase(name, each) for each in _LEFTOVERS):
                yield from _under(layout, f"{path}/{name}")
    elif os.path.lexists(layout.path(path)):
        yield path
