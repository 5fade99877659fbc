"""The later format: a JSON file for each category, with a list under `rows`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from argraph import mcp_config
from argraph.categories import category_of
from argraph.legacy.old import Notes, OldRow, category_named, category_of_file
from argraph.registry import naming
from argraph.registry.drafts import id_fault
from argraph.registry.older import keep
from argraph.registry.yaml_text import MAX_DEPTH
from argraph.shapes import Json


def parse(text: str) -> Any:
    """JSON, also with comments and trailing commas. Raises ValueError."""
    try:
        try:
            data = json.loads(text, object_pairs_hook=_pairs, parse_constant=str)
        except ValueError as strict:
            try:
                data = mcp_config.parse(f'{{"data": {text}\n}}', "")["data"]
            except mcp_config.BadConfig:
                raise strict from None
        _limit_depth(data, MAX_DEPTH)
    except RecursionError:
        raise ValueError(f"nested deeper than the limit of {MAX_DEPTH} levels") from None
    return data


def read(path: str, shown: str, data: Any, notes: Notes) -> Iterator[OldRow]:
    head = data if isinstance(data, dict) else {}
    category = category_of_file(path, head.get("category"))
    rows = _rows_in(data, category)
    if rows is None:
        if category and head.keys().isdisjoint(("$schema", "properties")):
            notes.leave_out(shown, 'has no list under "rows".')
        return
    for at, row in enumerate(rows, 1):
        where = f"{shown}, row {at}"
        if not isinstance(row, dict) or not (row.get("id") or row.get("name")):
            notes.leave_out(where, 'is not a map with an "id" or a "name".')
        elif own := _category(str(row.get("id")), category):
            yield old_row(own, where, notes.without_secrets(row, where, strict=own == "keys"))
        else:
            notes.leave_out(where, 'has no category, by its id or by the file\'s name. Add "category" to the file.')


def old_row(category: str, where: str, row: Json) -> OldRow:
    """An id is kept if it is valid today. Any other is made so, and stays in `extra`."""
    fields = dict(row)
    old_id = str(fields.pop("id", None) or "")
    key = old_id or str(fields["name"])
    prefix, dot, rest = old_id.partition(".")
    if not id_fault(old_id) and category_of(old_id) == category:
        stem = rest
    else:
        parts = (rest if dot and category_named(prefix) else key).split(".")[:3]
        stem = ".".join(naming.slug(part) for part in parts if part) or naming.slug(key)
        if old_id:
            fields["old_id"] = old_id
    return OldRow(category, where, key, stem, {**fields, "name": fields.get("name") or key})


def category_of_row(row: Json, declared: str) -> str | None:
    """For a row that stands alone, as in a proposal."""
    return _category(str(row.get("id")), category_named(declared)) if row.get("id") or row.get("name") else None


def _rows_in(data: Any, category: str | None) -> list[Any] | None:
    if isinstance(data, dict):
        keys = (key for key in data if key.lower() == "rows" or (category and category_named(key) == category))
        data = next((data[key] for key in keys if isinstance(data[key], list | dict)), None)
        if isinstance(data, dict):
            return [{"id": key, **row} if isinstance(row, dict) else row for key, row in data.items()]
        return data if isinstance(data, list) else None
    return data if isinstance(data, list) and category else None


def _category(old_id: str, of_file: str | None) -> str | None:
    """Whatever stood among the boundaries stays one."""
    if of_file == "boundaries":
        return of_file
    return category_of(old_id) or of_file or category_named(old_id.partition(".")[0])


def _pairs(pairs: Any) -> Json:
    """Of two equal keys the last counts, as it did for the older engine. The other is kept beside it."""
    found: Json = dict(pairs)
    for key, value in pairs if len(found) < len(pairs) else ():
        keep(found, key, value)
    return found


def _limit_depth(value: Any, levels: int) -> None:
    if levels < 0:
        raise RecursionError
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _limit_depth(item, levels - 1)
