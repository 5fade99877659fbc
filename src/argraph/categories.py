"""The thirteen categories of rows, and the words that rows share."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argraph.shapes import Row

TIERS = {
    "atoms": ("accounts", "keys", "hosts", "access"),
    "composites": ("subsystems", "products", "channels", "agents", "data"),
    "abilities": ("skills", "capabilities"),
    "governance": ("routines", "boundaries"),
}
TIER_OF = {category: tier for tier, members in TIERS.items() for category in members}
PREFIXES = {
    "accounts": "acc",
    "keys": "key",
    "hosts": "host",
    "access": "access",
    "subsystems": "sub",
    "products": "prod",
    "channels": "chan",
    "agents": "agent",
    "data": "data",
    "skills": "skill",
    "capabilities": "cap",
    "routines": "routine",
    "boundaries": "rule",
}
CATEGORIES = tuple(PREFIXES)
_BY_PREFIX = {prefix: category for category, prefix in PREFIXES.items()}

SIDE_EFFECTS = (
    "reads-private",
    "writes-local",
    "writes-external",
    "publishes-public",
    "sends-message",
    "spends-money",
    "irreversible",
)
RISKS = ("low", "medium", "high", "critical")
LAYERS = ("transport", "auth", "quota", "shape", "runtime")
# The strictest first.
DECISIONS = ("deny", "require_approval", "warn", "audit")
HARD_DECISIONS = DECISIONS[:2]
DEFAULT_RUNNER = "home"
# `arg doctor` tries the hook under this session, of which the hook journals nothing.
DOCTOR_SESSION = "arg-doctor"

# Keys that the index adds to a row. `broken` holds "file:line: what is wrong".
COMPILED = ("category", "file", "probe_hash", "expires_at", "broken")


def category_of(row_id: str) -> str | None:
    """The category that an id's prefix names."""
    prefix, dot, _ = row_id.partition(".")
    return _BY_PREFIX.get(prefix) if dot else None


def row_file(row_id: str) -> str:
    """Where a new row with this valid id belongs, relative to the root."""
    return f"registry/{category_of(row_id)}/{row_id}.yml"


def authored(row: Row) -> Row:
    """A row without the keys that the index added."""
    return {key: value for key, value in row.items() if key not in COMPILED}


def runner_of(row: Row) -> str:
    """The one machine that probes and fixes a row."""
    return str(row.get("probe", {}).get("runner", DEFAULT_RUNNER))


def runner_flag(runner: str) -> str:
    """What a suggested command needs, to act as this runner."""
    return "" if runner == DEFAULT_RUNNER else f" --runner {runner}"
