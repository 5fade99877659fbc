id: rule.wire
name: Wires need approval
decision: require_approval
calls:
  - command: wire
