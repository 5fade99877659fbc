id: data.notes
name: Notes
provides: [notes]
probe:
  type: file
  path: arg.yml
