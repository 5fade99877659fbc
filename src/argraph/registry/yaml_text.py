"""YAML and JSON text to plain data, read as the person meant it.

A plain scalar becomes a number or a boolean only if it prints back as the same text, so `no`, `22:30`, `1.10`, `007`
and `2026-05-02` stay text, and a text field can always recover what was written. The tree is built from the parser's
events, which gives line numbers and duplicate keys, and is faster than PyYAML's own constructor.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from argraph.registry.problems import Place
from argraph.registry.yaml_out import ODD_SPACE

MAX_DEPTH = 32
MAX_ALIASED_SIZE = 256 * 1024

_TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH} levels."
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WORDS = {"": None, "~": None, "null": None, "Null": None, "NULL": None, "true": True, "false": False}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(\.[0-9]{1,15})?")
_ODD_INDENT = re.compile(rf"^[ {ODD_SPACE}]*+(?:(?:-|[\w-]++:)[ {ODD_SPACE}]++)?", re.MULTILINE)


class YamlError(ValueError):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


class Document(NamedTuple):
    data: Any
    lines: dict[Place, int]
    faults: list[tuple[int, str]]  # Duplicate keys: the rest of the document can still be checked.


def read(text: str) -> list[Document]:
    """The documents in a text that are not empty. Raises YamlError."""
    text = _tidy(text)
    builder = _Builder(iter(_Loader(text).get_event, None))
    try:
        return builder.documents()
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise YamlError(line, "holds a control character, so it is not text. Save it as UTF-8.") from None


def scalar(text: str) -> Any:
    """The value of an unquoted scalar."""
    if text in _WORDS:
        return _WORDS[text]
    if number := _NUMBER.fullmatch(text):
        value = float(text) if number[1] else int(text)
        return value if repr(value) == text else text
    return text


def _tidy(text: str) -> str:
    """Undo what tools do to text that YAML would refuse or misread. Line numbers stay as they are."""
    if fenced := re.fullmatch(r"(\s*+)```\w*+ *+(\n.*\n)```\s*+", text, re.DOTALL):  # Pasted from a chat.
        text = fenced[1] + fenced[2]
    if not text.isascii() and any(space in text for space in ODD_SPACE):
        text = _ODD_INDENT.sub(lambda indent: re.sub(f"[{ODD_SPACE}]", " ", indent[0]), text)
    if text.lstrip()[:1] in ("{", "[") and ("\t" in text or "\\u" in text):
        # JSON may be indented with tabs and may spell an emoji as two escapes. YAML allows neither.
        try:
            json.loads(text)
        except (ValueError, RecursionError):
            return text
        pair = r"\\\\|(\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w)"
        return re.sub(pair, lambda m: json.loads(f'"{m[1]}"') if m[1] else m[0], text.replace("\t", " "))
    return text


def _explain(error: yaml.MarkedYAMLError, text: str) -> YamlError:
    unclosed = error.context_mark and any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
    mark = error.context_mark if unclosed else error.problem_mark
    lines = text.splitlines() or [""]
    number = min(mark.line if mark else 0, len(lines) - 1)
    problem, line = error.problem or "", lines[number]
    if "nesting depth" in problem:  # The parser's own limit, met while it looked ahead.
        return YamlError(number + 1, _TOO_DEEP)
    if conflict := re.search(r"^<{7} ", text, re.MULTILINE):
        return YamlError(text.count("\n", 0, conflict.start()) + 1, "holds a git conflict marker. Finish the merge.")
    if "\t" in line[: len(line) - len(line.lstrip())]:
        advice = "Indent with spaces, not tabs."
    elif "mapping values" in problem:
        advice = 'Put quotes around a value that holds ": ", and check the indentation.'
    elif unclosed:
        advice = "Look for a missing quote, bracket or colon."
    else:
        advice = "Check the indentation, and put quotes around a value that starts with a symbol."
    return YamlError(number + 1, f"is not valid YAML: {problem}. {advice}")


class _Builder:
    def __init__(self, events: Iterator[Any]) -> None:
        self.events = events
        self.lines: dict[Place, int] = {}
        self.faults: list[tuple[int, str]] = []
        self.anchors: dict[str, Any] = {}
        self.aliased = 0

    def documents(self) -> list[Document]:
        found = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                self.lines, self.faults = {(): _line(event)}, []
                if (data := self.value(event, ())) is not None:
                    found.append(Document(data, self.lines, self.faults))
        return found

    def value(self, event: Any, place: Place) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, len(place))
        if event.tag and not re.fullmatch(r"tag:yaml\.org,2002:(?:str|int|float|bool|null|seq|map)", event.tag):
            raise YamlError(_line(event), 'has a value that starts with "!", which YAML takes for a tag. Quote it.')
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style or (event.tag or "").endswith("str") else scalar(event.value)
        elif len(place) >= MAX_DEPTH:
            raise YamlError(_line(event), _TOO_DEEP)
        else:
            value = self.items(place) if isinstance(event, yaml.SequenceStartEvent) else self.pairs(place)
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def items(self, place: Place) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            inner = (*place, len(items))
            self.lines[inner] = _line(event)
            items.append(self.value(event, inner))
        return items

    def pairs(self, place: Place) -> dict[str, Any]:
        pairs: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise YamlError(_line(event), 'has a key that is not text. Quote a value that starts with "{".')
            key, inner = event.value, (*place, event.value)
            if key in pairs:
                self.faults.append((_line(event), f'duplicate key "{key}" (first on line {self.lines[inner]}).'))
            self.lines[inner] = _line(event)
            value = self.value(next(self.events), inner)
            sources = value if isinstance(value, list) else [value]
            if key == "<<" and not event.style and all(isinstance(source, dict) for source in sources):
                for source in reversed(sources):
                    merged |= source
            else:
                pairs[key] = value
        return merged | pairs if merged else pairs

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise YamlError(_line(event), 'has a value that starts with "*", which YAML takes for an alias. Quote it.')
        return self.copy(self.anchors[event.anchor], event, depth)

    def copy(self, value: Any, event: Any, depth: int) -> Any:
        self.aliased += 8 + (len(value) if isinstance(value, str) else 0)
        if self.aliased > MAX_ALIASED_SIZE:
            raise YamlError(_line(event), f"has aliases that expand past the limit of {MAX_ALIASED_SIZE // 1024} KiB.")
        if isinstance(value, list | dict) and depth >= MAX_DEPTH:
            raise YamlError(_line(event), _TOO_DEEP)
        if isinstance(value, dict):
            self.aliased += sum(map(len, value))
            return {key: self.copy(item, event, depth + 1) for key, item in value.items()}
        return [self.copy(item, event, depth + 1) for item in value] if isinstance(value, list) else value


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
