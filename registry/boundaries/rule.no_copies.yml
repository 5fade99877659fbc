id: rule.no_copies
name: Copy nobody on a message
summary: A message to the owner is allowed, so this keeps others from riding along on one.
decision: deny
instead: Send it to the owner alone.
calls:
  - {tool: mcp__*mail__send*, input: {cc: "*@*"}}
  - {tool: mcp__*mail__send*, input: {bcc: "*@*"}}
examples:
  matches:
    - {tool: mcp__gmail__send_email, input: {to: owner@example.com, cc: [client@example.com]}}
  passes:
    - {tool: mcp__gmail__send_email, input: {to: owner@example.com, cc: []}}
