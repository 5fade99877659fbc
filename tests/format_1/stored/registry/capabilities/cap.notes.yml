id: cap.notes
name: Search the notes
summary: Full text.
tags: [daily]
phrases: [look it up]
how: Use grep.
requires:
  - data.notes
  - any_of: [access.sh, host.web]
side_effects: [reads-private, files-report]
idempotency: idempotent
