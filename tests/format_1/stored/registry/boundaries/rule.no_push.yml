id: rule.no_push
name: Never force-push
decision: deny
instead: Push a branch.
calls:
  - command: git push
    flags: [-f]
except:
  - args: [scratch/*]
examples:
  matches: [git push -f]
  passes:
    - tool: Read
      input:
        file_path: /a
