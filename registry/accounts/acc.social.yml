id: acc.social
name: Studio social account
platform: social
identity: "@studio_example"
freshness: 30d
provides: [social]
probe: {type: manual, ask: Sign in and check that the account is not restricted.}
