id: cap.notes.search
name: Search the working notes
summary: Resolves `yes` on most machines, by ripgrep if it is installed and by grep if not.
how: Run `rg WORDS registry/`, or `grep -r WORDS registry/`.
phrases: [find what I wrote about something, look it up in the notes]
requires:
  - data.notes
  - any_of: [access.ripgrep, access.grep]
side_effects: [reads-private]
idempotency: idempotent
