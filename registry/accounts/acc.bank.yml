id: acc.bank
name: Studio bank account
platform: bank
identity: studio-current
freshness: 30d
probe: {type: manual, ask: Sign in and check that the account is in good standing.}
calls:
  - {host: api.bank.example, method: [POST, PUT, DELETE]}
