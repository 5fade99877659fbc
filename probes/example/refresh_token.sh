#!/bin/sh
# Trades the refresh token for a new calendar token, and stores that in the env file. It prints neither.
set -eu
env_file=${STUDIO_ENV_FILE:-$HOME/.config/arg/secrets.env}
endpoint=${STUDIO_TOKEN_URL:-http://127.0.0.1:8089/token}
if [ -z "${STUDIO_CALENDAR_REFRESH_TOKEN:-}" ] || [ ! -f "$env_file" ]; then
	echo "there is no STUDIO_CALENDAR_REFRESH_TOKEN in the env file" >&2
	exit 1
fi

# On standard input, since any user can read a command's arguments.
answer=$(printf %s "$STUDIO_CALENDAR_REFRESH_TOKEN" |
	curl -fsS --max-time 30 -d grant_type=refresh_token --data-urlencode refresh_token@- "$endpoint")
field() { printf %s "$answer" | sed -n "s/.*\"$1\" *: *\"\([^\"']*\)\".*/\1/p"; }
token=$(field access_token)
next=$(field refresh_token)
if [ -z "$token" ]; then
	echo "the answer holds no access_token" >&2
	exit 1
fi

umask 077
{
	sed -E '/^(export )?STUDIO_CALENDAR_(REFRESH_)?TOKEN=/d' "$env_file" | awk 1
	printf "STUDIO_CALENDAR_TOKEN='%s'\n" "$token"
	printf "STUDIO_CALENDAR_REFRESH_TOKEN='%s'\n" "${next:-$STUDIO_CALENDAR_REFRESH_TOKEN}"
} >"$env_file.new"
mv "$env_file.new" "$env_file"
