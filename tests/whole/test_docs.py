import re

import pytest

from docs import generate
from tests.support.tools import heavy
from tests.support.workspace import CHECKOUT, spawn

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(r"(?ms)^```sh\n(.*?)^```$", page.read_text())


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_a_pages_examples_run_in_order(page, example):
    if page.name != "getting-started.md":
        heavy("a shell through each page")
    for name, value in (("name", "Sam"), ("email", "sam@example.com")):
        example.git("config", f"user.{name}", value)
    example.write("../page.sh", "set -ex\n" + "\n".join(examples(page)))
    ran = spawn("bash", "../page.sh", cwd=example.root)
    assert ran.code == 0, ran.text[-3000:]


def test_the_references_are_as_the_code_generates_them():
    for name, text in generate.pages().items():
        assert (CHECKOUT / "docs" / name).read_text() == text, "run `make docs`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?ms)^```.*?^```$|`[^`\n]*`", "", page.read_text())
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings], anchor


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in PAGES[0].read_text()] == []
