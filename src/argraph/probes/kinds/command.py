"""A shell line. It passes on exit 0, unless its last line of output is a verdict in JSON."""

from __future__ import annotations

import json
import math
import re

from argraph import process
from argraph.probes.context import Context, ending, last_line
from argraph.probes.outcome import LAYERS, Failure, Outcome
from argraph.shapes import Json

_SHELL_HINTS = {126: "Make it executable, or run it as `sh FILE`.", 127: "Install the program, or give its full path."}


def check(spec: Json, context: Context) -> Outcome:
    context.hide_variables(re.findall(r"\$\{?([A-Za-z_]\w*)", spec["run"]))
    done = context.run(process.shell(spec["run"]))
    if verdict := _verdict(done):
        return verdict
    if done.code == 0:
        return Outcome(True, last_line(done.out) or "exit 0")
    said = last_line(done.err) or last_line(done.out)
    evidence = ending(done.code) + (f": {said}" if said else "")
    raise Failure("shape" if done.code in _SHELL_HINTS else "runtime", evidence, _SHELL_HINTS.get(done.code))


def _verdict(done: process.Finished) -> Outcome | None:
    # A last line that was too long to keep whole is put together again, without its middle.
    line = last_line(re.sub(r"\n\[\.\.\.\](?: |\s*\Z)", " ", done.out)).lstrip("\ufeff")
    try:
        said = json.loads(line, strict=False)
    except (ValueError, RecursionError):
        if re.match(r'\{.*"ok"\s*:\s*false', line):
            raise _malformed("says that it failed, but is not valid JSON") from None
        return None
    if not isinstance(said, dict) or "ok" not in said:
        return None
    if not isinstance(said["ok"], bool):
        raise _malformed('has an "ok" that is neither true nor false')
    evidence = _text(said.get("evidence")) or _text(said.get("error")) or f"it reported ok: {json.dumps(said['ok'])}"
    if said["ok"]:
        return Outcome(True, evidence, hint=_text(said.get("hint")))
    layer, wait = str(said.get("layer")).lower(), said.get("retry_after")
    pause = wait if isinstance(wait, int | float) and 0 < wait < math.inf else None
    return Outcome(False, evidence, layer if layer in LAYERS else "runtime", _text(said.get("hint")), pause)


def _text(value: object) -> str | None:
    return value if value is None or isinstance(value, str) else json.dumps(value)


def _malformed(fault: str) -> Failure:
    return Failure("shape", f"its last line {fault}", 'Print it with probe_ok or probe_fail from "$ARG_PROBE_LIB".')
