id: access.tar
name: tar
requires: [host.local]
probe: {type: executable, name: tar}
