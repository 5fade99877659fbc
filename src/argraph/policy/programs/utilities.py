"""Formatters, package managers and other tools that write where their arguments say."""

from __future__ import annotations

from argraph.policy.patterns import UNKNOWN, name_set
from argraph.policy.programs.invocation import Invocation

_ONLY_CHECKS = ("--check", "--check-only", "--diff", "--dry-run")
_ALWAYS_REWRITE = name_set("black isort rustfmt mogrify rename optipng")
_INSTALLS = name_set("install i ci add remove uninstall update sync init")
_FILL_THE_PROJECT = name_set("uv poetry pipenv pdm hatch rye pixi npm pnpm yarn bundle lerna devbox")
_PLACE_FLAGS = ("--prefix", "--dir", "--cwd", "--directory", "--project", "-C")
# The flags whose value is written, or None where the last operand is.
_WRITTEN = {
    "ssh-keygen": ("-f",),
    "pip": ("--target", "-t", "--dest", "-d", "--prefix"),
    "venv": None,
    "virtualenv": None,
    "fallocate": None,
    "split": None,
}


def rewrite(command: Invocation) -> None:
    """Formatters and the like, which change the files that they are given."""
    options = command.options
    command.guess_effects(command.argv[1:])
    asked = options.has("--fix", "--write", "-w", "-i") or options.operands[:1] in (["format"], ["fmt"])
    if (asked or command.name in _ALWAYS_REWRITE) and not options.has(*_ONLY_CHECKS):
        named = [word for word in (*options.operands, *options.values("--fix")) if "/" in word or "." in word]
        command.write(*(f"./{UNKNOWN}" if path == "." else path for path in named or ["."]))


def create(command: Invocation) -> None:
    options, flags = command.options, _WRITTEN[command.name]
    command.guess_effects(command.argv[1:])
    if flags is None:
        command.write(*options.operands[command.name == "split" :][-1:])
    elif command.name == "pip" or not options.has("-l", "-y", "-F", "-e"):
        command.write(*options.values(*flags))


def install_packages(command: Invocation) -> None:
    """`npm install` and its kin fill the project's folder."""
    options = command.options
    installs = command.name in _FILL_THE_PROJECT and "".join(options.operands[:1]) in _INSTALLS
    if installs and not options.has("-g", "--global", "--dry-run"):
        command.write(f"{(options.values(*_PLACE_FLAGS) or ['.'])[-1]}/{UNKNOWN}")


def transfer(command: Invocation) -> None:
    """`aws s3 cp`, `rclone sync`, `docker cp` and the like: a source and a target, of which one may be local."""
    options = command.options
    verbs = [
        at for at, word in enumerate(options.operands[:4]) if word in ("cp", "copy", "sync", "rsync", "mv", "move")
    ]
    command.guess_effects(command.argv[1:])
    if not verbs or options.has("--dryrun", "--dry-run"):
        return
    places = [word for at, word in enumerate(options.operands) if at > verbs[0] and at not in options.doubtful]
    if len(places) < 2:
        places = options.operands[verbs[0] + 1 :]
    if len(places) > 1:
        sources = [word for word in places[:-1] if ":" not in word]
        (command.write if options.operands[verbs[0]] in ("mv", "move") else command.read)(*sources, deep=True)
        command.write(*(word for word in places[-1:] if ":" not in word))


def make(command: Invocation) -> None:
    """`make NAME=value` sets a variable."""
    command.scope = command.scope.fork()
    for word in command.options.operands:
        if "=" in word:
            command.export(word)
    command.guess_effects(command.argv[1:])
