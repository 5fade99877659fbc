"""What is known of a shell's state at one point of a script."""

from __future__ import annotations

from argraph.policy.patterns import UNKNOWN
from argraph.policy.shell.syntax import Script, Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argraph.policy.contacts import Contact

# Separates the elements of an array, and the fields of an expanded word.
FIELD = "\x02"
MAX_VALUES = 64


def distinct(values: list[str]) -> list[str]:
    values = list(dict.fromkeys(values))
    if len(values) > MAX_VALUES:
        raise Unreadable(f"a word has more than {MAX_VALUES} possible values")
    return values


class Scope:
    """After a branch a variable may hold any of several values, and so may the working directory (`PWD`)."""

    __slots__ = ("aliases", "exported", "folders", "functions", "variables", "via")

    def __init__(self, variables: dict[str, list[str]]) -> None:
        self.variables = variables
        self.exported: dict[str, str] = {}
        self.functions: dict[str, Script] = {}
        self.aliases: dict[str, str] = {}
        self.folders: list[list[str]] = []
        self.via: tuple[Contact, ...] = ()

    @property
    def cwds(self) -> list[str]:
        return self.get("PWD")

    def get(self, name: str) -> list[str]:
        return self.variables.get(name) or [UNKNOWN]

    def fork(self) -> Scope:
        child = Scope(dict(self.variables))
        child.exported = self.exported
        child.functions = dict(self.functions)
        child.aliases = dict(self.aliases)
        child.folders = list(self.folders)
        child.via = self.via
        return child

    def join(self, branches: list[Scope]) -> None:
        """Becomes the state after any one of `branches`."""
        if not branches:
            return
        names = {name for branch in branches for name in branch.variables}
        self.variables = {name: distinct([value for each in branches for value in each.get(name)]) for name in names}
        for branch in branches:
            self.exported = {**self.exported, **branch.exported}
            self.functions.update(branch.functions)
            self.aliases.update(branch.aliases)
