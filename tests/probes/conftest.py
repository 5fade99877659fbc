import pytest


@pytest.fixture
def probe(reg):
    """Probe one row that has the given probe, and return its result."""

    def run(line=None, **spec):
        reg.row("access.it", probe=line or {"retries": 0, **spec})
        ran = reg.arg("probe", "access.it", "--json")
        assert "access.it" in ran.json.get("results", ()), ran.text
        result = ran.json["results"]["access.it"]
        assert ran.code == (0 if result["ok"] else 1)
        return result

    return run


@pytest.fixture
def stored(reg):
    """All the text that the registry keeps under observability/."""
    return lambda: "".join(p.read_text("latin-1") for p in (reg.root / "observability").rglob("*") if p.is_file())
