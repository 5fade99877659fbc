"""A full disk, a read-only folder and damaged state files: clear errors, and never a false yes or a lifted rule."""

import json
import random
import shutil

import pytest

from tests.support import tools
from tests.support.hook import FORCE_PUSH, denial, payload
from tests.support.workspace import spawn


@pytest.fixture
def lived_in(reg):
    """It has every kind of state. `cap.down` is `no`, `cap.pay` needs approval, and a deleted rule still holds."""
    reg.row("host.up", probe="test ! -e broken")
    reg.row("host.throttled", probe={"run": "true", "min_interval": "1h", "group": "g"})
    reg.row("host.down", probe="test -e up", critical=True, fixes={"name": "try", "run": "true"})
    reg.row("cap.down", requires="host.down")
    reg.row("cap.pay", requires="host.up", approval_required=True, calls={"command": "pay"})
    reg.row("rule.push", **FORCE_PUSH)
    reg.commit()
    up = reg.write("up", "")
    reg.arg("probe-all", "--commit").succeeded()
    up.unlink()
    reg.arg("tick")
    reg.arg("remove", "rule.push").succeeded()
    reg.arg("inbox", "propose", "-", stdin="{id: skill.a, name: A}").succeeded()
    reg.arg("find", "pay")
    assert denial(reg, "pay now")
    return reg


def confined(reg, mounts, script):
    """The output of a script that sees the registry at /mnt."""
    reg.write("../event.json", json.dumps(payload("git push -f")))
    checks = """
        for id in cap.down cap.pay; do arg resolve $id | head -n 1; done
        arg-hook --root /mnt < "$EVENT"
    """
    box = [tools.program("bwrap"), "--dev-bind", "/", "/", *mounts, "--chdir", "/mnt"]
    env = {"SOURCE": str(reg.root), "EVENT": str(reg.root.parent / "event.json")}
    ran = spawn(*box, "sh", "-c", "exec 2>&1\n" + script + checks, env=env)
    assert "Traceback" not in ran.out
    for words in ("no: cap.down", "yes-after-approval: cap.pay", '"permissionDecision": "deny"'):
        assert words in ran.out
    return ran.out


def test_a_read_only_registry_answers_and_refuses_writes_clearly(lived_in):
    shutil.rmtree(lived_in.root / "observability/cache")
    script = 'arg set host.up notes=x; echo "set $?"; arg probe host.up; echo "probe $?"'
    out = confined(lived_in, ["--ro-bind", lived_in.root, "/mnt"], script)
    assert ("set 2" in out, "probe 2" in out, out.count("Read-only file system")) == (True, True, 2), out


def test_a_full_disk_loses_nothing_and_does_not_hide_a_failure(lived_in):
    script = """
        cp -a "$SOURCE/." /mnt && arg validate && touch broken
        cat /dev/zero > filler 2>/dev/null
        arg set host.up notes=x; echo "set $?"
        arg probe host.up; echo "probe $?"
        arg resolve host.up | head -n 1
        rm filler broken; arg set host.up notes=x; arg probe host.up
    """
    out = confined(lived_in, ["--size", str(4 << 20), "--tmpfs", "/mnt"], script)
    for words in ("set 2", "probe 2", "No space left on device", "Set notes of host.up ("):
        assert words in out, out
    assert "yes: host.up" not in out


@pytest.mark.parametrize("damage", ["truncated", "emptied", "garbage", "a list", "wrong values", "deleted"])
def test_damaged_state_never_gives_yes_or_lifts_a_rule(lived_in, damage):
    rng = random.Random(damage)
    state = lived_in.root / "observability"
    pristine = shutil.copytree(state, lived_in.root.parent / "pristine")
    paths = sorted(path for path in state.rglob("*.json"))
    assert len(paths) >= 7
    for path in paths:
        if damage == "deleted" and path.name == "policy.json":
            continue  # Deleting it is the owner's way to accept the last commit.
        content = path.read_bytes()
        wrong = {key: rng.choice([None, 7, "x", [1], {"ok": []}]) for key in json.loads(content)}
        path.write_bytes(
            {
                "truncated": content[: len(content) // 2],
                "garbage": rng.randbytes(99),
                "a list": b"[1]",
                "wrong values": json.dumps(wrong).encode(),
            }.get(damage, b"")
        )
        if damage == "deleted":
            path.unlink()
        assert "yes" not in [lived_in.resolve(row_id)["state"] for row_id in ("cap.down", "cap.pay")], path
        assert [lived_in.arg("check", line).code for line in ("git push -f", "pay now")] == [1, 1], path
        # `arg` fails the test on a bug, whatever else these answer.
        for words in ("status", "brief", "inbox list", "approve --list", "autofix --dry-run", "probe-all", "tick"):
            lived_in.arg(*words.split())
        shutil.rmtree(state)
        shutil.copytree(pristine, state)
