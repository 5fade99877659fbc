import gzip
import json

from tests.support.hook import denial, payload, send
from tests.support.servers import Http
from tests.support.workspace import spawn

# One is known by its shape, and the other only from the variable that holds it.
SHAPED, PLAIN = "ghp_" + "pL4n" * 9, "plum tart recipe"


def test_planted_secrets_reach_no_file_alert_page_or_commit(reg, home):
    (home / "token").write_text(SHAPED)
    blurt = 'echo "$(cat ~/token) and $MAIL_PASSWORD"'
    printed, alerts = [], []

    def run(*words, stdin=""):
        printed.append(reg.arg(*words, stdin=stdin).text)

    def receive(handler):
        alerts.append(handler.body)
        handler.reply(200, {}, "")

    with Http({"/": receive, "/echo": (401, {}, f"bad {SHAPED} {PLAIN}")}) as web:
        (home / "vars").write_text(f"MAIL_PASSWORD='{PLAIN}'\nLOGS=json://127.0.0.1:{web.port}/\n")
        reg.settings(env_file="~/vars", notify="LOGS")
        reg.row("key.a", critical=True, probe=f"{blurt}; exit 1", fixes={"name": "f", "run": f"{blurt} >&2; exit 1"})
        reg.row("key.b", probe=blurt)
        reg.row("access.a", probe={"type": "http", "url": f"{web.url}/echo"})
        reg.row("cap.pay", requires="key.a", approval_required=True, calls={"command": "pay"})
        reg.commit()
        run("tick")
        for secret in (SHAPED, PLAIN):
            row = {"id": "skill.a", "name": "A", "notes": secret}
            printed.append(denial(reg, f"pay --with '{secret}'"))
            send(reg, payload(f"pay '{secret}'", hook_event_name="PostToolUseFailure", error=secret))
            send(reg, {"hook_event_name": "UserPromptSubmit", "session_id": "s", "prompt": f"pay with {secret}"})
            run("add", "-", stdin=json.dumps(row))
            run("set", "key.b", f"notes={secret}")
            run("note", "key.a", "--cause", secret, "--fix", secret)
            run("verify", "key.b", "--evidence", secret)
            run("find", secret)
            run("alert", secret)
            run("inbox", "propose", "-", stdin=json.dumps(row))
            run("inbox", "propose", "-", "--rationale", secret, stdin="{id: skill.b, name: B}")
            proposal = reg.arg("inbox", "propose", "-", "--json", stdin=f"{{id: skill.n{len(secret)}, name: C}}").json
            run("inbox", "reject", proposal["proposal_id"], "--reason", secret)
            dropped = {"proposal_id": "prop-1", "from_actor": "agent.a", "category": "skills", "row": row}
            file = reg.write("observability/inbox/prop-1.json", json.dumps(dropped))
            for words in (
                "inbox list",
                "inbox show prop-1",
                "inbox accept prop-1",
                "tick",
                "brief --alert",
                "site build",
            ):
                run(*words.split())
            file.unlink()
        for words in ("status", "resolve cap.pay", "approve --list", "log", "events tail", "doctor"):
            run(*words.split())

    places = {"alerts": b"".join(alerts), "output": "\n".join(printed).encode()}
    assert b"key.a" in places["alerts"]
    places["git"] = spawn("git", "-C", reg.root, "cat-file", "--batch-all-objects", "--batch").out.encode()
    for path in reg.root.rglob("*"):
        if path.is_file():
            places[str(path.relative_to(reg.root))] = (gzip.decompress if path.suffix == ".gz" else bytes)(
                path.read_bytes()
            )
    assert [(name, secret) for name in places for secret in (SHAPED, PLAIN) if secret.encode() in places[name]] == []
