import copy
import random

import pytest

from argraph.registry import assignments, yaml_edit


def edited(text, *words):
    changes = [assignments.parse(word) for word in words]
    return yaml_edit.rewrite("row.yml", text.encode(), lambda row: [change.apply(row) for change in changes]).decode()


@pytest.mark.parametrize(
    ("before", "words", "after"),
    [
        ("tags:\n  - a\n  - b # own\n# next\nx: 1\n", ["tags-=b"], "tags:\n  - a\n# next\nx: 1\n"),
        ("tags:\n- a\n- b\n# about c\n- c\n", ["tags-=b"], "tags:\n- a\n# about c\n- c\n"),
        ("tags:\n  - a\n# next\nx: 1\nnotes: n\n# tail\n", ["tags=", "notes="], "# next\nx: 1\n# tail\n"),
        ("probe: |\n  a\n  # code\n# next\nx: 1\n", ["probe=ls"], "probe: |-\n  ls\n# next\nx: 1\n"),
        (
            "probe: ls\n# next\nx: 1\n",
            ["probe.retries=0"],
            "probe:\n  type: command\n  run: ls\n  retries: 0\n# next\nx: 1\n",
        ),
        ("x:    {a: 1,   b: 2}\ny: [\n  a,\n]\nz: 1", ["z=2"], "x:    {a: 1,   b: 2}\ny: [\n  a,\n]\nz: 2\n"),
        ("---\nx: 1\n\n# tail\n...\n", ["y=2"], "---\nx: 1\ny: 2\n\n# tail\n...\n"),
        (
            "x: 1 # one\ntags: &t [a]\nprovides: *t # two\n",
            ["tags+=b"],
            "x: 1 # one\ntags: [a, b]\n# two\nprovides: [a]\n",
        ),
        ("{x: 1, # one\n y: 2} # two\n", ["y=3"], "# one\n{x: 1, y: 3} # two\n"),
        ("```yaml\nx: 1 # one\ny: 2\n```\n", ["y=3"], "```yaml\nx: 1 # one\ny: 3\n```\n"),
        ("x: 1\n", ["address=[::1]"], "x: 1\naddress: '[::1]'\n"),
    ],
)
def test_an_edit_leaves_every_other_line_and_comment(before, words, after):
    assert edited(before, *words) == after


FORMATTED = """\
# c0
id: cap.a  # c1
tags: &t
  # c2
  - a
  # c3
  - b
# c4
provides: *t

requires:
- x
# c5
- any_of: [y,   z]
probe:
    type: http
    # c6
    url: "http://h/#no"
    headers: {A: b}
# c7
notes: >
  text # no
fixes:
  - name: one
    # c8
    run: ls
# c9
"""
WORDS = [
    *("tags-=a", "tags+=c", "provides+=d", "requires-=x", "requires+=w", "probe.url=", "probe.headers.A="),
    *("probe.timeout=1s", "notes=two\nlines", "summary=no", "fixes.0.run=", "fixes.0.name=", "fixes+={name: two}"),
]


@pytest.mark.parametrize("seed", range(40))
def test_any_edits_read_back_as_meant_with_their_comments(seed):
    words = random.Random(seed).sample(WORDS, 3)
    wanted = copy.deepcopy(yaml_edit.read("row.yml", FORMATTED.encode()))
    for word in words:
        assignments.parse(word).apply(wanted)
    text = edited(FORMATTED, *words)
    assert yaml_edit.read("row.yml", text.encode()) == wanted
    assert [text.count(f"# c{number}") for number in range(10)] == [1] * 10, text
