id: prod.site
name: Site
requires: [sub.api]
freshness: 7d
notes: |-
  Two
  lines
extra:
  a: [1, '007']
