id: rule.no_force_push
name: Never force-push
summary: It can destroy commits that exist nowhere else.
decision: deny
instead: Push a new branch.
calls:
  - {command: git push, flags: [--force, -f, --force-with-lease, --mirror]}
  - {command: gh repo sync, flags: --force}
examples:
  matches:
    - git -C app push -f
    - git push origin +main
    - git push --force-with-lease=main origin
    - ssh web1 'cd site && git push --force'
  passes:
    - git push origin main && rm -f push.log
    - git commit -m "no git push -f"
