#!/bin/sh
# Restarts the tunnel that the user's systemd unit $1 keeps open. A tunnel can hang while its unit is still active.
set -eu
unit=${1:?name a unit}.service
if [ ! -f "${XDG_CONFIG_HOME:-$HOME/.config}/systemd/user/$unit" ]; then
	echo "this machine has no $unit" >&2
	exit 1
fi
XDG_RUNTIME_DIR=${XDG_RUNTIME_DIR:-/run/user/$(id -u)} exec systemctl --user restart "$unit"
