id: cap.history.review
name: Review what changed this week
how: Run `git log --since=1.week --stat`.
phrases: [what did we do last week]
requires: [data.history]
idempotency: idempotent
