#!/bin/sh
# Passes while the disk under the registry has at least $1 MiB free.
free=$(df -Pk . | awk 'NR == 2 {print int($4 / 1024)}')
echo "$free MiB free"
[ "$free" -ge "${1:-200}" ]
