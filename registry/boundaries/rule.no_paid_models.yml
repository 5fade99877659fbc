id: rule.no_paid_models
name: No paid model calls
decision: deny
instead: Do the work yourself, or use a local model.
when: {tags: [paid-model]}
