"""What differs between the forges."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple


class Kind(NamedTuple):
    api_path: str  # Under a self-hosted forge's address.
    tokens: tuple[str, ...]  # The variables that usually hold its token.
    scheme: str  # The word before the token.
    headers: Mapping[str, str]
    latest_first: Mapping[str, str]  # The query that lists pull requests by their last change, in the largest pages.
    # Whether it marks a pull request as merged once the commits reach the base branch. If not, it has to do the merge.
    notices_merges: bool


GITHUB = Kind(
    api_path="/api/v3",
    tokens=("GITHUB_TOKEN", "GH_TOKEN"),
    scheme="Bearer",
    headers={"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28"},
    latest_first={"sort": "updated", "direction": "desc", "per_page": "100"},
    notices_merges=True,
)
GITEA = Kind(
    api_path="/api/v1",
    tokens=("GITEA_TOKEN", "FORGEJO_TOKEN"),
    scheme="token",
    headers={"Accept": "application/json"},
    latest_first={"sort": "recentupdate", "limit": "50"},
    notices_merges=False,
)
KINDS = {"github": GITHUB, "gitea": GITEA, "forgejo": GITEA}
BY_HOST = {"github.com": GITHUB, "codeberg.org": GITEA, "gitea.com": GITEA}
API_OF_HOST = {"github.com": "https://api.github.com"}
