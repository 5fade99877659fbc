import pytest

from tests.support import gitea as server
from tests.support.inbox import cap, clone, everything_stored, listed, offer, publish, verdict
from tests.support.servers import wait_until
from tests.support.tools import heavy


@pytest.fixture(scope="module")
def gitea():
    heavy("Gitea")
    with server.running() as running:
        yield running


@pytest.fixture
def host(gitea, reg, monkeypatch):
    """Puts the registry on Gitea. Returns the path of its pull requests, and a sub-agent's clone."""

    def host(name, **settings):
        monkeypatch.setenv("GITEA_TOKEN", gitea.token)
        publish(reg, gitea.repository(name, **settings))
        wait_until(lambda: not gitea.call("GET", f"/repos/sam/{name}")["empty"])
        return f"/repos/sam/{name}/pulls", clone(reg)

    return host


def opened(sub_agent, row):
    filed = offer(sub_agent, row, "--pr", "--rationale", "Ask @sam").succeeded().json
    assert filed["pull_request"], filed["warnings"]
    return filed["proposal_id"], filed["pull_request"]["number"]


def in_step(reg):
    assert reg.git("ls-remote", "--heads", "origin").split() == [reg.git("rev-parse", "HEAD"), "refs/heads/main"]
    assert (listed(reg), reg.git("status", "--porcelain"), reg.arg("validate").code) == ({}, "", 0)


def test_propose_list_accept_reject_and_merge_in_the_forge(gitea, reg, host):
    pulls, sub_agent = host("flow")
    (yes, yes_number), (no, no_number), (merged, merged_number) = (opened(sub_agent, cap(name)) for name in "abc")
    pull = gitea.call("GET", f"{pulls}/{yes_number}")
    assert (pull["title"], pull["head"]["ref"], pull["state"]) == ("Propose cap.a", f"proposal/{yes}", "open")
    # This Gitea gives two to a page.
    numbers = {name: entry["pull_request"]["number"] for name, entry in listed(reg).items()}
    assert numbers == {yes: yes_number, no: no_number, merged: merged_number}

    assert reg.arg("inbox", "accept", yes).succeeded().err == ""
    assert gitea.call("GET", f"{pulls}/{yes_number}")["merged"]
    assert reg.git("log", "-1", "--format=%s") == f"Accept {yes} from agent.planner: cap.a"
    assert reg.git("rev-parse", "HEAD^2") == pull["head"]["sha"]

    assert reg.arg("inbox", "reject", no, "--reason", "Not needed").succeeded().err == ""
    pull = gitea.call("GET", f"{pulls}/{no_number}")
    assert (pull["state"], pull["merged"]) == ("closed", False)
    assert "Not needed" in gitea.call("GET", f"/repos/sam/flow/issues/{no_number}/comments")[0]["body"]
    assert reg.git("log", "-1", "--format=%s") == f"Reject {no} from agent.planner: cap.b"

    gitea.call("POST", f"{pulls}/{merged_number}/merge", Do="merge", delete_branch_after_merge=True)
    assert listed(reg) == listed(sub_agent) == {}
    reg.arg("inbox", "sync").succeeded()
    assert reg.git("log", "-1", "--format=%s") == f"Accept {merged} from agent.planner: cap.c"
    assert (verdict(reg, merged)["decided_by"], verdict(reg, merged)["row"]) == ("the forge", cap("c"))
    assert set(reg.snapshot().rows) == {"host.local", "cap.a", "cap.c"}
    in_step(reg)
    assert gitea.token not in everything_stored(reg) + everything_stored(sub_agent)


def test_a_squash_and_a_close_that_the_writer_never_saw_open_get_their_verdicts(gitea, reg, host):
    pulls, sub_agent = host("unseen")
    (squashed, first), (closed, second) = opened(sub_agent, cap("a")), opened(sub_agent, cap("b"))
    gitea.call("POST", f"{pulls}/{first}/merge", Do="squash", delete_branch_after_merge=True)
    gitea.call("PATCH", f"{pulls}/{second}", state="closed")
    assert reg.arg("inbox", "accept", closed).code == 1
    reg.arg("inbox", "sync").succeeded()
    assert [verdict(reg, name)["verdict"] for name in (squashed, closed)] == ["accepted", "rejected"]
    assert set(reg.snapshot().rows) == {"host.local", "cap.a"}
    in_step(reg)


@pytest.mark.parametrize("by_hand", [True, False])
def test_where_fast_forwards_are_off_the_pull_request_still_ends(gitea, reg, host, by_hand):
    pulls, sub_agent = host(f"strict{by_hand}", allow_fast_forward_only_merge=False, allow_manual_merge=by_hand)
    name, number = opened(sub_agent, cap("a"))
    assert reg.arg("inbox", "accept", name).succeeded().err == ""
    pull = gitea.call("GET", f"{pulls}/{number}")
    assert (pull["state"], pull["merged"]) == ("closed", by_hand)
    in_step(reg)


def test_a_missing_or_wrong_token_leaves_a_pushed_branch_and_a_link(gitea, reg, host, monkeypatch):
    host("tokenless")
    monkeypatch.setenv("GITEA_TOKEN", "wrong-token")
    wrong = offer(reg, cap("a"), "--pr").succeeded()
    assert "Renew the token in GITEA_TOKEN" in wrong.text and "wrong-token" not in wrong.text
    monkeypatch.delenv("GITEA_TOKEN")
    filed = offer(reg, cap("b"), "--pr").succeeded().json
    assert filed["link"] == f"{gitea.url}/sam/tokenless/compare/main...{filed['branch']}"
    assert filed["branch"] in reg.git("ls-remote", "origin")
