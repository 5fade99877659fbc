#!/bin/sh
# Deletes npx's copies of the MCP server named $1, so that its next start installs it afresh.
# It looks only in the studio's own npm cache. Restarting would not help: every start reads the same corrupt copy.
set -eu
status=1
for copy in "${STUDIO_NPM_CACHE:-$HOME/.cache/studio/npm}"/_npx/*; do
	if [ -d "$copy/node_modules/@modelcontextprotocol/${1:?name a server}" ]; then
		rm -rf "$copy"
		status=0
	fi
done
[ "$status" = 0 ] || echo "the cache has no copy of $1" >&2
exit "$status"
