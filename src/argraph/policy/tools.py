"""Each harness's tools, and what a call of one does."""

from __future__ import annotations

from argraph.policy.actions import Action, Call, Machine
from argraph.policy.contacts import Contact, is_url
from argraph.policy.paths import absolute
from argraph.policy.patterns import UNKNOWN, glob, name_set, regex

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# A rule that names a tool by Claude Code's name also covers the same tool of the other harnesses.
_SAME_TOOL = {
    "Bash": "Shell shell local_shell shell_command exec_command run_shell_command PowerShell Monitor",
    "Write": "write_file apply_patch",
    "Edit": "MultiEdit replace apply_patch StrReplace",
    "Read": "read_file read_many_files",
    "Grep": "grep_search search_file_content",
    "Glob": "glob",
    "WebFetch": "web_fetch",
    "WebSearch": "google_web_search web_search",
    "Agent": "Task",
}
_WRITERS = {"Write", "Edit", "NotebookEdit", "Delete"}
_READERS = {"Read", "Grep", "NotebookRead"}
_LOOKERS = {"Glob", "LS", "list_directory", "WebSearch", "TodoWrite", "AskUserQuestion", "ToolSearch", "Skill"}

# For tools of MCP servers, the words of the tool's name and the names of its fields are all there is to go by.
_PATH_FIELDS = name_set(
    "path paths file files filepath filename notebookpath absolutepath targetfile dirpath directory source "
    "destination sourcepath destinationpath outputpath"
)
_URL_FIELDS = ("url", "urls", "uri", "endpoint", "href", "host", "hostname")
_WRITE_WORDS = name_set(
    "write edit create delete remove move rename append save update put patch replace mkdir download copy screenshot"
)
_CODE_FIELDS = ("code", "function", "script", "expression")
_CODE_WORDS = name_set("eval evaluate exec execute run")
_SHELL_WORDS = name_set("bash shell exec execute run terminal command process ssh")


def tool_names(tool: str) -> list[str]:
    """Every name under which a rule may know the tool."""
    plain = tool.strip().lower()
    names = [tool, *(name for name in (*_WRITERS, *_READERS) if name.lower() == plain)]
    names += [name for name, others in _SAME_TOOL.items() if plain in f"{name} {others}".lower().split()]
    if tool.startswith("mcp__plugin_"):
        server, _, rest = tool[12:].partition("__")
        names += [f"mcp__{server[at + 1 :]}__{rest}" for at, char in enumerate(server[:200]) if char == "_"]
    elif tool.startswith("mcp_") and not tool.startswith("mcp__"):
        # Gemini joins server and tool with an underscore, which either may also contain.
        names += [
            f"mcp__{tool[4:at]}__{tool[at + 1 :]}" for at, char in enumerate(tool[:200]) if char == "_" and at > 4
        ]
    return names


def names_tool(pattern: str, names: list[str]) -> bool:
    pattern = pattern.lower()
    if names[0].startswith("MCP:") and pattern.startswith("mcp__"):
        # Cursor does not say which server. A pattern for all of one server's tools would then cover every server's.
        server, _, tool = pattern[5:].partition("__")
        return server == "*" if tool in ("", "*") else glob(tool, names[0][4:].lower())
    return any(glob(pattern, name.lower()) for name in names)


def only_looks(tool: str) -> bool:
    """Whether the tool can change nothing and contact no host of its caller's choosing."""
    return any(name in _READERS or name in _LOOKERS for name in tool_names(tool))


def actions_of(call: Call, machine: Machine) -> list[Action]:
    """What the call does. Never empty."""
    names = set(tool_names(call.tool))
    words = set(_words(call.tool.rpartition("__")[2])) if call.tool.lower().startswith("mcp") else set()
    action = Action(call.tool)
    actions = _commands(call, machine) if "Bash" in names or words & _SHELL_WORDS else []
    if call.tool == "apply_patch":
        from argraph.policy.programs.files import patched_files

        paths = [path for _, text in _fields(call.input) for path in patched_files(text)]
        action.writes = [form for path in paths for form in machine.locate(path, call.cwd)]
    elif names & (_WRITERS | _READERS) or words:
        _record_paths(action, call, machine, bool(names & _WRITERS or words & _WRITE_WORDS), words)
    if not names & (_WRITERS | _READERS):
        _record_contacts(action, call, "WebFetch" in names, words)
    return [*actions, action] if not actions or action.contacts or action.writes else actions


def _commands(call: Call, machine: Machine) -> list[Action]:
    from argraph.policy.shell.walk import actions_of_script

    command = call.input.get("command", call.input.get("cmd"))
    if isinstance(command, list):
        command = " ".join("'" + str(word).replace("'", "'\\''") + "'" for word in command)
    if not isinstance(command, str):
        return []
    folders = (call.input.get(field) for field in ("dir_path", "workdir", "working_directory", "cwd", "directory"))
    folder = next((each for each in folders if each and isinstance(each, str)), ".")
    # A shell drops NUL, and the other low controls mark fields during expansion.
    text = command.translate(dict.fromkeys(range(7)))
    return actions_of_script(text, absolute(folder, call.cwd, machine.home), machine)


def _record_paths(action: Action, call: Call, machine: Machine, writes: bool, words: set[str]) -> None:
    searches = "Grep" in tool_names(call.tool)
    deep = searches or call.tool == "Delete" or bool(words & {"delete", "remove", "move"})
    fields = _PATH_FIELDS | {"include"} if call.tool == "read_many_files" else _PATH_FIELDS
    paths = [(field, text) for field, text in _fields(call.input) if field in fields and not is_url(text)]
    for field, path in paths or ([("path", ".")] if searches else []):
        # A server's relative path may be a path in a repository or a drive, and is not taken from the agent's folder.
        cwd = UNKNOWN if words else call.cwd
        written = writes and not (field.startswith("source") and "copy" in words)
        (action.writes if written else action.reads).extend(machine.locate(path, cwd, deep))


def _record_contacts(action: Action, call: Call, fetches: bool, words: set[str]) -> None:
    method = call.input.get("method")
    if not isinstance(method, str):
        told = words & {"get", "post", "put", "patch", "delete"}
        method = "GET" if fetches or words & {"fetch", "navigate"} else min(told, default="")
    for field, text in _fields(call.input):
        if field.endswith(_URL_FIELDS) and text.startswith("file://"):
            action.reads.append(absolute(text, call.cwd, ""))
        elif field.endswith(_URL_FIELDS):
            action.contacts.append(Contact(text, method))
        elif (call.tool == "web_fetch" and field == "prompt") or (field in _CODE_FIELDS and words & _CODE_WORDS):
            urls = regex(r"(?i)https?://[^\s'\"`<>)]+").findall(text)
            action.contacts += [Contact(url.rstrip(".,;"), method) for url in urls]


def _fields(value: object, field: str = "", depth: int = 0) -> Iterator[tuple[str, str]]:
    """Every text in the input, with the name of its field in lower case and without underscores."""
    if isinstance(value, str):
        yield field, value
    elif isinstance(value, dict) and depth < 8:
        for key, each in value.items():
            yield from _fields(each, str(key).lower().replace("_", ""), depth + 1)
    elif isinstance(value, list) and depth < 8:
        for each in value:
            yield from _fields(each, field, depth + 1)


def _words(name: str) -> list[str]:
    spaced = "".join(" " + char if char.isupper() else char if char.isalnum() else " " for char in name[:200])
    return spaced.lower().split()
