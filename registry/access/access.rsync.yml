id: access.rsync
name: rsync
requires: [host.local]
provides: [file-copy]
probe: {type: executable, name: rsync}
