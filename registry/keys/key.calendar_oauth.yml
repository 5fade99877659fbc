id: key.calendar_oauth
name: Calendar OAuth token
where: STUDIO_CALENDAR_TOKEN in the env file
probe: {type: env, name: STUDIO_CALENDAR_TOKEN}
fixes:
  # A refresh token may be good for one use only, so this runs once an outage.
  - {name: refresh, layers: [auth], run: sh probes/example/refresh_token.sh, idempotency: non-idempotent}
  - {name: consent, layers: [auth], ask: Sign in again at the calendar's consent page.}
