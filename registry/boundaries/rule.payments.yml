id: rule.payments
name: Payments need approval
summary: Reading balances and statements is free; moving money is the owner's decision.
decision: require_approval
instead: Tell the owner the amount, the payee and the reason, and wait for the approval.
when: {side_effects: [spends-money]}
calls:
  - host: [api.bank.example, api.stripe.com, api-m.paypal.com, api.wise.com]
    method: [POST, PUT, PATCH, DELETE]
  - {command: [stripe post, stripe delete, stripe * create, stripe * confirm, stripe * capture]}
  - {tool: ["mcp__*stripe*__create_*", "mcp__*paypal*__create_*", "mcp__*paypal*__pay_*"]}
examples:
  matches:
    - curl https://api.bank.example/v1/transfers -d amount=120
    - stripe refunds create --charge ch_1
    - {tool: mcp__stripe__create_refund, input: {amount: 5}}
  passes:
    - curl -G https://api.bank.example/v1/transfers -d limit=3
    - stripe charges list
    - {tool: mcp__stripe__list_invoices, input: {}}
