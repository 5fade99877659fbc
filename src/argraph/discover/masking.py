"""Secrets in command lines, which often have no telling shape and are known only by where they stand."""

from __future__ import annotations

import re
from collections.abc import Iterator

from argraph.redact import MASK, Redactor, is_opaque, is_secret_name

_VALUE = r"""(?P<value>"[^"]*"|'[^']*'|[^\s;&|"']+)"""
_NAMED = rf"(?<![\w-])(?:(?P<name>[\w-]{{1,80}})=|(?P<flag>--?[\w-]{{2,80}})\s+(?!-))(?={_VALUE})"
_AFTER = (
    rf"\b(?:mysql|mariadb|7z|rar)[\w-]*\s[^;&|]{{0,300}}?(?<!\S)-p{_VALUE}",
    rf"\b(?:sshpass|mongo\w*|mosquitto_\w+|zip|unzip|login)\s(?:[^;&|]{{0,300}}?\s)??-[pP]\s*{_VALUE}",
    rf"\bredis-cli\s(?:[^;&|]{{0,300}}?\s)?-a\s*{_VALUE}",
    rf"(?<!\S)(?:-[uU]|--user)[ =]?[\"']?[^\s:\"']{{1,100}}[:,]{_VALUE}",
    rf"\bpass:{_VALUE}",
    r"(?i)[\w-]{0,40}(?:key|token|secret|auth|authorization|cookie): ?(?P<value>[^\"'\n]+)",
    # Whoever has a monitor's or a webhook's address can use it.
    r"(?i)(?:hc-ping\.com|ntfy\.sh|nosnch\.in|cronitor\.link|/(?:web)?hooks?|/ping|/push)/(?P<value>[^\s\"']+)",
    r"(?i)(?P<value>[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})",
)


def secrets_in(line: str) -> Iterator[tuple[int, int]]:
    """The spans of a shell line that may be secret."""
    matches = [match for pattern in _AFTER for match in re.finditer(pattern, line)]
    for match in re.finditer(_NAMED, line):
        name = (match["name"] or match["flag"]).replace("-", "_")
        if is_secret_name(name) or re.search(r"(?i)_pwd$|pass$", name):
            matches.append(match)
    for match in matches:
        if not re.match(r"""["']?(?:\w+ )?[$`/~]""", match["value"]):
            yield match.span("value")
    yield from (word.span() for word in re.finditer(r"[\w+-]{16,}", line) if is_opaque(word[0]))


def masked(line: str, redact: Redactor) -> str:
    pieces, done = [], 0
    for start, end in sorted(secrets_in(line)):
        if start >= done:
            pieces += [line[done:start], MASK]
        done = max(done, end)
    return redact("".join(pieces) + line[done:])
