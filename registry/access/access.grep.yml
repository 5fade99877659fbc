id: access.grep
name: grep
requires: [host.local]
provides: [text-search]
probe: {type: executable, name: grep}
