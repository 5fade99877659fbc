"""Names for the plain data that passes between levels. Import it under TYPE_CHECKING on the hook's path."""

from collections.abc import Mapping
from typing import Any

Json = dict[str, Any]

# A validated row with only the keys that its author set, plus those in `categories.COMPILED`.
Row = dict[str, Any]
Rows = Mapping[str, Row]

# A boundary row plus `covers`: the id of each row that it selects, with that row's `calls`.
Rule = dict[str, Any]

# What a probe or a person saw: ok, layer, evidence, hint, latency_ms, checked_at and probe_hash.
Result = dict[str, Any]

# arg.yml, with every default filled in.
Settings = dict[str, Any]
