id: sub.pipeline
name: Publishing pipeline
summary: Checks a draft, commits it and deploys it.
requires: [access.git, access.python]
provides: [publishing]
