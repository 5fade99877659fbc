import json
from concurrent.futures import ThreadPoolExecutor

from tests.support.hook import FORCE_PUSH, denial
from tests.support.tools import heavy

WORKERS, ROUNDS = 16, 3


def test_16_processes_at_once_lose_no_row_result_or_event(reg):
    heavy("16 processes")
    reg.row("rule.push", **FORCE_PUSH)
    reg.commit()

    def work(worker):
        for number in range(ROUNDS):
            row_id = f"host.w{worker}_{number}"
            reg.spawn("add", "-", stdin=json.dumps({"id": row_id, "name": "H", "probe": "true"})).succeeded()
            reg.spawn("probe", row_id).succeeded()
            reg.spawn("resolve", row_id).succeeded()
            assert "rule.push" in denial(reg, "git push -f", "--deadline", "120")

    with ThreadPoolExecutor(WORKERS) as pool:
        list(pool.map(work, range(WORKERS)))

    total = WORKERS * ROUNDS
    assert reg.arg("status", "--json").json["counts"]["verified-fresh"] == total
    assert (reg.git("status", "--porcelain"), int(reg.git("rev-list", "--count", "HEAD"))) == ("", total + 2)
    days = (reg.root / "observability/events").iterdir()
    kinds = [json.loads(line)["event_type"] for day in days for line in day.read_text().splitlines()]
    assert [kinds.count(kind) for kind in ("probe_run", "capability_resolved", "policy_block")] == [total] * 3
