"""The names of secrets in env files."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from argraph.discover.found import Found
from argraph.discover.setup import Setup
from argraph.environment import read_env_file
from argraph.redact import find_secrets, is_opaque, is_secret_name

KIND = "key"

_AT_HOME = (".env", ".secrets", ".claude/.env", ".codex/.env", ".gemini/.env", ".config/arg/secrets.env")
_ANYWHERE = r"\.env(?:\.[^/]+)?|[^/]+\.env|\.envrc|\.secrets"
_FOR_SHOW = re.compile(r"(?:\b|_)(?:example|sample|template|tmpl|tpl|dist|defaults?|schema|bak|age|gpg|enc|vault)\b")
_A_SETTING = re.compile(r"(?i)true|false|yes|no|on|off|none|null|\d{1,5}[smhd]?|https?://[^?@]*")
_A_PLACEHOLDER = re.compile(r"(?i)<.*>|your[_ -].*|change[_-]?me|x{3,}|\.\.\.|todo")


def find(setup: Setup) -> Iterator[Found]:
    paths = [setup.env_file] if setup.env_file and setup.is_machine else []
    paths += [s.path for s in setup.look(_AT_HOME, _ANYWHERE) if not _FOR_SHOW.search(s.spelled.rpartition("/")[2])]
    for path in dict.fromkeys(paths):
        if not os.path.isdir(path):  # A virtual environment is often named `.env`.
            yield from keys_in(setup, path)


def keys_in(setup: Setup, path: str) -> Iterator[Found]:
    variables = setup.read(path, read_env_file) or {}
    secrets = {name: value for name, value in variables.items() if _is_secret(name, value.strip())}
    setup.learn(value for value in (*secrets.values(), *filter(is_opaque, variables.values())) if is_telling(value))
    for name, value in secrets.items():
        found = key(name, setup.source(path, name), setup.portable(path))
        found.marks, found.qualifier = [f"{name}={value}"], os.path.basename(os.path.dirname(path))
        yield found


def key(name: str, source: str, file: str | None = None) -> Found:
    """A secret in a file, or else in the environment."""
    fields = {
        "where": f"{name} in {file or 'the environment'}",
        "probe": {"type": "env", "name": name, **({"file": file} if file else {})},
        "calls": [{"env": name}],
    }
    return Found(KIND, "keys", name, source, fields, likeness=file or "")


def _is_secret(name: str, value: str) -> bool:
    # A line from the middle of a pasted key can look like an assignment.
    if not re.fullmatch(r"[A-Za-z_]\w{0,99}", name, re.ASCII) or is_opaque(name) or not value.strip("="):
        return False
    if any(find_secrets(value)):
        return True
    is_setting = _A_SETTING.fullmatch(value) and "WEBHOOK" not in name.upper()
    return is_secret_name(name) and not (is_setting or _A_PLACEHOLDER.fullmatch(value) or "PUBLIC" in name.upper())


def is_telling(value: str) -> bool:
    """A password such as `postgres` cannot be told from the word, and masking the word would give it away."""
    return not re.fullmatch(r"[a-z]{0,11}|[/~$].*", value)
