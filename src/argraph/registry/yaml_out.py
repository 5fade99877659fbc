"""Plain data as YAML that a person would write, in the data's own key order."""

from __future__ import annotations

import re
from typing import Any

import yaml

# No-break spaces. The reader takes them for spaces in some places, so text that has one is quoted.
ODD_SPACE = "\u00a0\u2007\u202f\u3000"

_SHORT_LIST = 90
_WORD = re.compile(r"(?!(?i:yes|no|true|false|on|off|null)\Z)[A-Za-z][\w.-]{0,99}", re.ASCII)
_SENTENCE = re.compile(r"[A-Za-z][!-~]*+(?: [!-~]++)++")


def dump(data: Any) -> str:
    return _ordinary(data) or general(data)


def general(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=4096)


def _ordinary(data: Any, indent: str = "") -> str | None:
    """What `general` gives for a map of words, sentences and lists, and far sooner. None for anything else."""
    if not isinstance(data, dict) or not data:
        return None
    lines = []
    for key, value in data.items():
        if not _is_word(key):
            return None
        if _is_word(value):
            lines.append(f"{indent}{key}: {value}\n")
        elif isinstance(value, str) and len(value) < 2000 and _SENTENCE.fullmatch(value):
            needs_quotes = ": " in value or " #" in value or value.endswith(":")
            text = "'" + value.replace("'", "''") + "'" if needs_quotes else value
            lines.append(f"{indent}{key}: {text}\n")
        elif isinstance(value, list) and all(map(_is_word, value)) and len(str(value)) < _SHORT_LIST:
            lines.append(f"{indent}{key}: [{', '.join(value)}]\n")
        elif nested := (_items if isinstance(value, list) else _ordinary)(value, indent + "  "):
            lines.append(f"{indent}{key}:\n{nested}")
        else:
            return None
    return "".join(lines)


def _items(items: list[Any], indent: str) -> str | None:
    texts = [f"{item}\n" if _is_word(item) else _ordinary(item, indent + "  ") for item in items]
    return "".join(f"{indent}- {text.lstrip()}" for text in texts if text) if all(texts) else None


def _is_word(value: object) -> bool:
    return isinstance(value, str) and bool(_WORD.fullmatch(value))


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        short = all(isinstance(item, str | int) for item in data) and len(str(data)) < _SHORT_LIST
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=short)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        odd = re.search(f"[\x85\u2028\u2029{ODD_SPACE}]", data)
        return self.represent_scalar("tag:yaml.org,2002:str", data, '"' if odd else "|" if "\n" in data else None)


_Dumper.add_representer(list, _Dumper.represent_list)
_Dumper.add_representer(str, _Dumper.represent_str)
