id: access.pandoc
name: Pandoc
requires: [host.local]
provides: [document-conversion]
probe: {type: executable, name: pandoc}
