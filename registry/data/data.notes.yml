id: data.notes
name: Working notes
summary: Plain text kept beside the registry. Here the rows themselves stand in for it.
where: registry/
requires: [host.local]
provides: [notes]
probe: {type: file, path: registry}
