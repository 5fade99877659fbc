"""The syntax tree. It keeps what decides which commands run and with which words, and drops the rest."""

from __future__ import annotations


class Unreadable(Exception):
    """The text is not valid shell, or is too large or too deeply nested to follow."""


class Quoted:
    """Text that takes no part in splitting, brace or tilde expansion. Bare text is a plain `str`."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text = text


class Parameter:
    """`$name` or `${name[index]<operator>operand}`."""

    __slots__ = ("index", "name", "operand", "operator", "quoted")

    def __init__(self, name: str, quoted: bool) -> None:
        self.name = name
        self.quoted = quoted
        self.index: Word | None = None
        self.operator = ""
        self.operand: Word = []


class Substitution:
    """`$(...)` and backquotes (kind `$`), `<(...)` and `>(...)`."""

    __slots__ = ("body", "kind", "quoted")

    def __init__(self, kind: str, body: Script, quoted: bool) -> None:
        self.kind = kind
        self.body = body
        self.quoted = quoted


class Arithmetic:
    """An expression, kept for the substitutions inside it."""

    __slots__ = ("parts",)

    def __init__(self, parts: Word) -> None:
        self.parts = parts


class Redirect:
    """For a heredoc, `target` is its body."""

    __slots__ = ("descriptor", "operator", "target")

    def __init__(self, descriptor: str, operator: str, target: Word) -> None:
        self.descriptor = descriptor
        self.operator = operator
        self.target = target


class Assignment:
    """`name=value`, `name+=value` or `name=(values)`."""

    __slots__ = ("append", "array", "name", "values")

    def __init__(self, name: str, values: list[Word], append: bool, array: bool) -> None:
        self.name = name
        self.values = values
        self.append = append
        self.array = array


class Simple:
    """One command with its words. `source` is how it was typed."""

    __slots__ = ("assignments", "redirects", "source", "words")

    def __init__(self) -> None:
        self.assignments: list[Assignment] = []
        self.words: list[Word] = []
        self.redirects: list[Redirect] = []
        self.source = ""


class Compound:
    """A command that holds others.

    | kind | name | words | bodies |
    |---|---|---|---|
    | `subshell`, `group` | | | the one body |
    | `if` | | | condition, branch, condition, branch..., then the `else` branch |
    | `while` | | | condition, body |
    | `for` | variable | items | body |
    | `case` | | subject, patterns | branches |
    | `test` | | operands | |
    | `function` | its name | | body |
    """

    __slots__ = ("bodies", "kind", "name", "redirects", "words")

    def __init__(self, kind: str, bodies: list[Script], words: list[Word] | None = None, name: str = "") -> None:
        self.kind = kind
        self.bodies = bodies
        self.words = words or []
        self.name = name
        self.redirects: list[Redirect] = []


class Pipeline:
    """`after` is the operator that joins it to the pipeline before: `&&`, `||` or nothing."""

    __slots__ = ("after", "background", "commands")

    def __init__(self, commands: list[Simple | Compound], after: str = "") -> None:
        self.commands = commands
        self.after = after
        self.background = False


Word = list[str | Quoted | Parameter | Substitution | Arithmetic]
Script = list[Pipeline]
