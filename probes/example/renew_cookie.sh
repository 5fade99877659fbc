#!/bin/sh
# Has the portal extend the session. The cookie jar is replaced only if it does.
set -eu
jar=$HOME/.config/studio/portal-cookies.txt
if [ ! -f "$jar" ]; then
	echo "there is no session to renew" >&2
	exit 1
fi

umask 077
trap 'rm -f "$jar.new"' EXIT
status=$(curl -sS --max-time 30 -b "$jar" -c "$jar.new" -o /dev/null -w '%{http_code}' \
	"${STUDIO_PORTAL_URL:-http://127.0.0.1:8788}/session/renew")
# A lapsed session is often answered with a redirect to the sign-in page.
if [ "$status" != 200 ]; then
	echo "the portal answered HTTP $status" >&2
	exit 1
fi
mv "$jar.new" "$jar"
