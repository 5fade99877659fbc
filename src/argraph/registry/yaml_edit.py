"""Changing values in a row's file while its comments, key order, quoting and line ends stay."""

from __future__ import annotations

import io
import re
from collections.abc import Callable
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from argraph import files
from argraph.errors import Refused
from argraph.registry import yaml_text
from argraph.shapes import Json


class _TextResolver(VersionedResolver):
    """Takes every scalar but an empty one for text, so that `+15550100` and `1.10` are written back as they were."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is ScalarNode and value not in ("", "<<"):
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)


def read(path: str, content: bytes) -> Json:
    """A file's data before validation, as `rewrite` hands it to a change."""
    try:
        documents = yaml_text.read(files.decode(content))
    except yaml_text.YamlError as error:
        raise Refused(f"{path}:{error.line}: {error} Mend it in an editor first.") from None
    if len(documents) != 1 or documents[0].faults or not isinstance(documents[0].data, dict):
        raise Refused(f"{path} does not hold one sound map. See `arg validate`, and mend it in an editor first.")
    return documents[0].data


def rewrite(path: str, content: bytes, change: Callable[[Json], object]) -> bytes:
    """The file after `change` has edited its plain data in place."""
    old, new = read(path, content), read(path, content)
    change(new)
    if new == old:
        return content
    text = files.decode(content)
    try:
        edited = _round_trip(text, old, new)
        faithful = [document.data for document in yaml_text.read(edited)] == [new]
    except (YAMLError, yaml_text.YamlError, KeyError):
        faithful = False
    if not faithful:  # Shared anchors, mostly. The comments move to the top rather than get lost.
        edited = "".join(line.strip() + "\n" for line in re.findall(r"(?m)^\s*#.*", text)) + yaml_text.dump(new)
    return (edited.replace("\n", "\r\n") if b"\r\n" in content else edited).encode()


def _round_trip(text: str, old: Json, new: Json) -> str:
    editor = YAML()
    editor.Resolver = _TextResolver
    editor.preserve_quotes = True
    editor.width = 4096
    dash = re.search(r"(?m)^\w+:.*\n(?:\s*#.*\n)*( *)- ", text)
    nested = re.search(r"(?m)^\w+:.*\n(?:\s*#.*\n)*( +)\w+:", text)
    offset = len(dash[1]) if dash else 2
    editor.indent(mapping=len(nested[1]) if nested else 2, sequence=offset + 2, offset=offset)
    heading = re.match(r"(?:[ \t]*(?:#.*)?\n)*---[ \t]*\n", text)
    out = io.StringIO()
    editor.dump(_patch(editor.load(text[heading.end() :] if heading else text), old, new), out)
    return (heading[0] if heading else "") + out.getvalue()


def _patch(node: Any, old: Any, new: Any) -> Any:
    """`node`, which holds `old`, made to hold `new` with as little change as can be."""
    if old == new and type(old) is type(new):
        return node
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old.keys() - new.keys():
            _keep_following_comments(node, key)
            del node[key]
        for key, value in new.items():
            node[key] = _patch(node[key], old[key], value) if key in old else _node(value)
        return node
    if isinstance(old, list) and isinstance(new, list):
        return _patch_list(node, old, new)
    return _node(new)


def _patch_list(node: Any, old: list[Any], new: list[Any]) -> Any:
    kept = list(old)
    for at in reversed(range(len(old))):
        if len(kept) > len(new) and old[at] not in new:
            del node[at], kept[at]
    while len(kept) > len(new):
        del node[len(kept) - 1], kept[-1]
    for at, value in enumerate(new):
        if at < len(kept):
            node[at] = _patch(node[at], kept[at], value)
        else:
            node.append(_node(value))
    return node


def _keep_following_comments(node: Any, key: str) -> None:
    """ruamel ties the comment lines below a key to that key. They belong to the next one."""
    keys = list(node)
    token = node.ca.items.get(key, [None] * 3)[2]
    below = token.value.partition("\n")[2] if token else ""
    if below.strip() and key != keys[-1]:
        lines = [line.strip().removeprefix("#").strip() for line in below.strip().splitlines()]
        node.yaml_set_comment_before_after_key(keys[keys.index(key) + 1], before="\n".join(lines), indent=node.lc.col)


def _node(value: Any) -> Any:
    if isinstance(value, dict):
        return CommentedMap((key, _node(item)) for key, item in value.items())
    if isinstance(value, list):
        items = CommentedSeq(map(_node, value))
        if all(isinstance(item, str) for item in value) and len(str(value)) < 90:
            items.fa.set_flow_style()
        return items
    if not isinstance(value, str):
        return None if value is None else str(value).lower()
    if "\n" in value:
        return LiteralScalarString(value)
    # Quoted where any YAML reader would take it for something other than text.
    plain_tag = yaml.resolver.Resolver().resolve(yaml.ScalarNode, value, (True, False))  # type: ignore[no-untyped-call]
    return value if plain_tag.endswith((":str", ":timestamp")) else DoubleQuotedScalarString(value)
