id: access.ripgrep
name: ripgrep
requires: [host.local]
provides: [text-search]
probe: {type: executable, name: rg}
