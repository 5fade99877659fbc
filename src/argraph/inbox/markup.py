"""Users' text in a terminal or in Markdown, where it must stay text and hide nothing."""

from __future__ import annotations

import re


def visible(line: str) -> str:
    """One line, with each control or invisible character spelt out. Dropping one would misreport a command."""
    return "".join(char if char.isprintable() else char.encode("unicode_escape").decode() for char in line)


def span(text: str) -> str:
    ticks = _ticks(text, 1)
    return f"{ticks} {visible(text)} {ticks}" if "`" in text or not text.strip() else f"`{visible(text)}`"


def block(text: str, language: str = "text") -> str:
    fence = _ticks(text, 3)
    return "\n".join([fence + language, *map(visible, text.split("\n")), fence])


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
