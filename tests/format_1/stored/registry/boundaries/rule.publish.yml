id: rule.publish
name: No publishing
decision: deny
when:
  side_effects: [publishes-public]
unless:
  ids: [cap.release]
