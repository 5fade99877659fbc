id: rule.no_force_push
name: Never force-push
decision: deny
instead: Push a new branch.
calls:
  - {command: git push, flags: [--force, -f]}
examples: {matches: [git -C app push -f], passes: ['git commit -m "no git push -f"']}
