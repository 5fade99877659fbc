"""An event of any harness, in one shape."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argraph.policy.actions import Call

PRE_TOOL = "pre_tool"
POST_TOOL = "post_tool"
TOOL_FAILURE = "tool_failure"
SESSION_START = "session_start"
SUBAGENT_START = "subagent_start"
PROMPT = "prompt"
STOP = "stop"


class Event:
    """Text that the harness did not send is empty."""

    __slots__ = (
        "agent_id",
        "agent_type",
        "call",
        "call_id",
        "continued",
        "cwd",
        "error",
        "harness",
        "interrupted",
        "kind",
        "last_message",
        "name",
        "prompt",
        "session",
        "source",
        "turn",
    )

    def __init__(self, harness: str, name: str, kind: str) -> None:
        self.harness = harness
        # The harness's own name for the event. `kind` is empty for one that ARG has no use for.
        self.name = name
        self.kind = kind
        self.cwd = ""
        self.session = ""
        self.turn = ""
        # Set only for a sub-agent.
        self.agent_id = ""
        self.agent_type = ""
        self.call: Call | None = None
        self.call_id = ""
        self.error = ""
        self.interrupted = False
        self.prompt = ""
        self.last_message = ""
        # Whether a stop hook has already sent the agent back to work in this turn.
        self.continued = False
        # Why a session starts: startup, resume, clear, compact or fork.
        self.source = ""

    def actor(self, writer: str) -> str:
        """Who acts, for the journal."""
        return (self.agent_type or self.agent_id)[:80] if self.agent_id else writer
