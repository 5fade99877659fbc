id: rule.no_personal_accounts
name: Never use the owner's personal accounts
decision: deny
instead: Use the studio's accounts.
when: {tags: [personal]}
