# shellcheck shell=sh
# Helpers for a probe script, in POSIX sh. Load them with:  . "$ARG_PROBE_LIB"
#
#   probe_ok EVIDENCE                   pass, and exit
#   probe_fail LAYER EVIDENCE [HINT]    fail, and exit. LAYER is transport, auth, quota, shape or runtime
#   probe_need PROGRAM...               fail at shape unless each is on PATH
#   probe_need_env NAME...              fail at auth unless each is set and not empty

probe_ok() {
	printf '\n{"ok": true, "evidence": "%s"}\n' "$(_probe_escape "${1-}")"
	exit 0
}

probe_fail() {
	printf '\n{"ok": false, "layer": "%s", "evidence": "%s", "hint": "%s"}\n' \
		"$(_probe_escape "${1-}")" "$(_probe_escape "${2-}")" "$(_probe_escape "${3-}")"
	exit 1
}

probe_need() {
	for _probe_name; do
		command -v -- "$_probe_name" >/dev/null 2>&1 ||
			probe_fail shape "$_probe_name is not on PATH" "Install $_probe_name."
	done
}

probe_need_env() {
	for _probe_name; do
		[ -n "$(awk 'BEGIN { print ENVIRON[ARGV[1]] }' "$_probe_name")" ] ||
			probe_fail auth "$_probe_name is not set" "Set it in the env_file that arg.yml names."
	done
}

# Evidence is one line, so control characters become spaces. The C locale lets bytes that are not text through.
_probe_escape() {
	printf '%s\n' "$1" | LC_ALL=C tr '\001-\037' '[ *]' | LC_ALL=C sed 's/[\\"]/\\&/g; s/ $//'
}
