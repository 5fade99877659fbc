id: rule.payments
name: Payments need approval
decision: require_approval
when: {side_effects: [spends-money]}
calls:
  - {host: api.bank.example, method: [POST, PUT, DELETE]}
