"""Runs inside the sandbox: serves a script as the Messages API on loopback, and starts the client against it.

usage: scripted_model.py SCRIPT.json LOG.ndjson CLIENT [ARGUMENT...]
"""

import itertools
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Play:
    def __init__(self, script, log):
        self.parts = {speaker: iter(steps) for speaker, steps in script["parts"].items()}
        self.task = script["task"]
        self.log = log
        self.numbers = itertools.count()

    def answer(self, request):
        """The model's next content block. A request without tools is the client's housekeeping, such as a title."""
        if not request.get("tools"):
            return {"type": "text", "text": "ok"}
        speaker = "sub" if self.task in json.dumps(request["messages"][0]) else "main"
        with open(self.log, "a") as log:
            log.write(json.dumps({"speaker": speaker, "request": request}) + "\n")
        for step in self.parts[speaker]:
            if "meanwhile" in step:
                subprocess.run(["sh", "-c", step["meanwhile"]], stdout=sys.stderr, check=False)
            elif "say" in step:
                return {"type": "text", "text": step["say"]}
            else:
                return {"type": "tool_use", "id": f"toolu_{next(self.numbers)}", **step}
        return {"type": "text", "text": "Finished."}


def stream(block, model):
    """One message of one block, as server-sent events."""
    if block["type"] == "text":
        opening, piece, reason = {**block, "text": ""}, {"type": "text_delta", "text": block["text"]}, "end_turn"
    else:
        opening, reason = {**block, "input": {}}, "tool_use"
        piece = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
    spent = {"input_tokens": 10, "output_tokens": 10}
    head = {"id": "msg_" + os.urandom(6).hex(), "type": "message", "role": "assistant", "model": model}
    events = (
        {"type": "message_start", "message": {**head, "content": [], "usage": spent}},
        {"type": "content_block_start", "index": 0, "content_block": opening},
        {"type": "content_block_delta", "index": 0, "delta": piece},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": spent},
        {"type": "message_stop"},
    )
    return "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)


class Api(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path.partition("?")[0] == "/v1/messages":
            kind, body = "text/event-stream", stream(self.server.play.answer(request), request["model"])
        else:
            kind, body = "application/json", json.dumps({"input_tokens": 10})
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def main(script, log, *client):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Api)
    with open(script) as file:
        server.play = Play(json.load(file), log)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = {"ANTHROPIC_BASE_URL": f"http://127.0.0.1:{server.server_port}"}
    return subprocess.run(client, env={**os.environ, **address}, stdin=subprocess.DEVNULL, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
