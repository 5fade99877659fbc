import base64
from urllib.parse import quote

import pytest

from argraph.redact import Redactor, find_secrets, redact

BODY = "a1B2c3D4" * 5


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        *(
            (f"saw {prefix}{BODY}.", BODY)
            for prefix in ("ghp_", "sk-ant-api03-", "xoxb-", "glpat-", "sk_live_", "AIza")
        ),
        ("AKIA" + "IOSFODNN7EXAMPLQ", "IOSFODNN7"),
        ("https://api.telegram.org/bot123456789:AA" + BODY, BODY),
        ("eyJ" + "hbGciOiJIUzI1.eyJzdWIiOiIxMjM0.SflKxwRJSMeKKF2", "SflKxw"),
        ("-----BEGIN RSA " + "PRIVATE KEY-----\nMIIEow\n", "MIIEow"),
        ("postgres://app:hunter@db/x", "hunter"),
        ("curl -H 'Authorization: Bearer abc123def456'", "abc123def456"),
        ("curl -u sam:hunter2024 https://h", "hunter2024"),
        ('{"client_secret": "hunter2024"}', "hunter2024"),
        ("https://h/x?token=hunter2024&a=1", "hunter2024"),
        ('args: ["--api-key", "hunter2024"]', "hunter2024"),
        ("PGPASSWORD=hunter2024 psql", "hunter2024"),
    ],
)
def test_a_secret_is_found_and_taken_out(text, secret):
    assert list(find_secrets(text))
    assert secret not in redact(text)
    assert redact(redact(text)) == redact(text)


@pytest.mark.parametrize(
    "text",
    [
        "where: ~/.env:MAIL_TOKEN",
        "Authorization: Bearer ${CRM_TOKEN}",
        "https://user:${PASSWORD}@host/x",
        "API key: stored in the vault",
        "token: op://studio/mail2/token",
        "password: see 1Password",
        "secret: S3_BACKUP_SECRET",
        "run: probes/refresh_token.sh --token-file /run/token1",
        "id: cap.task-scheduler-for-the-studio-2026",
        "registry/keys/key.mail_token.yml:3: unknown key",
        "key.api_token: registry/keys/key.api_token.yml:3: is empty",
        "key.oauth2_token: key.oauth2_refresh is red",
        "ssh://git@example.com:2222/repo",
        "date -u +%H:%M:%S",
    ],
)
def test_names_places_and_prose_are_no_secrets(text):
    assert not list(find_secrets(text))
    assert redact(text) == text


def test_a_known_value_is_taken_out_in_any_spelling():
    value = "pass phrase/é+x"
    cleaner = Redactor.of({"MAIL_TOKEN": value, "HOME": "/home/sam", "PORT": "300000"})
    for form in (value, quote(value, safe=""), base64.b64encode(value.encode()).decode().rstrip("=")):
        assert cleaner(f"got {form} in /home/sam 300000") == "got [redacted] in /home/sam 300000"


def test_output_is_redacted_before_it_is_cut():
    assert "ghp_" not in redact.line("x" * 20 + " ghp_\x1b[0m" + BODY, limit=35)


@pytest.mark.parametrize("unit", ["token", "token=", "eyJ", "sk-", "://a:", "a", "-u ", "--", "A1", "-----BEGIN "])
def test_long_repetitive_text_is_finished(unit):
    assert redact(unit * (100_000 // len(unit)))
