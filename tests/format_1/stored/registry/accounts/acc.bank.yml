id: acc.bank
name: Bank account
platform: bank
identity: studio
probe:
  type: command
  run: 'true'
  min_interval: 6h
  group: bank
