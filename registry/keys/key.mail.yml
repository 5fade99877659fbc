id: key.mail
name: Mail API token
where: STUDIO_MAIL_TOKEN in the env file
critical: true
probe: {type: env, name: STUDIO_MAIL_TOKEN}
fixes:
  - {name: reset-password, layers: [auth], ask: "Reset the mailbox's password, then make a new token."}
incidents:
  - {date: 2026-05-02, cause: The token was revoked when the password changed, fix: Made a new token}
