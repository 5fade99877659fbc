id: key.mail
name: Mail token
where: MAIL_TOKEN in the env file
expires: 2099-01-31
probe: {type: env, name: FORMAT_1_MAIL_TOKEN}
fixes:
  - {name: refresh, layers: [auth], run: "true", idempotency: non-idempotent}
  - {name: regrant, layers: [auth], ask: Sign in again.}
incidents: [{date: 2026-05-02, cause: Revoked, fix: Signed in again}]
