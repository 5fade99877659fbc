"""The engine as a user gets it: outside the checkout, from a wheel and from a git URL."""

import shutil
import sys

import pytest

from tests.support.tools import heavy
from tests.support.workspace import CHECKOUT, git, spawn


@pytest.fixture
def source(tmp_path):
    """A repository of the checkout's files as they are now."""
    heavy("a fresh install of every dependency")
    folder = tmp_path / "engine"
    for path in git(CHECKOUT, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"):
        if (CHECKOUT / path).is_file():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / path, folder / path)
    for words in (["init", "--quiet"], ["add", "-A"], ["commit", "--quiet", "-m", "Engine"]):
        git(folder, *words)
    return folder


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_engine_runs_the_example(source, tmp_path, origin):
    tools = tmp_path / "my venv/bin"
    spawn(sys.executable, "-m", "venv", tools.parent).succeeded()
    pip, target = [tools / "python", "-m", "pip", "--quiet"], "git+" + source.as_uri()
    if origin == "wheel":
        spawn(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, source).succeeded()
        (target,) = tmp_path.glob("*.whl")
    spawn(*pip, "install", "-c", CHECKOUT / "constraints.txt", target, timeout=1200).succeeded()
    shutil.rmtree(source)
    root = tmp_path / "demo"

    def arg(*words):
        return spawn(tools / "arg", *words, cwd=root if root.exists() else tmp_path)

    arg("init", root, "--example").succeeded()
    assert arg("probe-all").code == 1
    assert arg("resolve", "cap.notes.search", "--json").json["state"] == "yes"
    arg("site", "build").succeeded()
    assert "Search the working notes" in (root / "site/cap.notes.search.html").read_text()
    spawn(tools / "mkdocs", "build", "--quiet", "--site-dir", tmp_path / "plain", cwd=root).succeeded()
    arg("install", "claude-code").succeeded()
    arg("doctor").succeeded()
    arg("sanitize").succeeded()
    assert git(root, "status", "--porcelain") == ""
    assert ("git+file://" if origin == "git" else ".whl") in (root / "requirements.txt").read_text()
