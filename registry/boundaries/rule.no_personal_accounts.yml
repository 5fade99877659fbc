id: rule.no_personal_accounts
name: Never use the owner's personal accounts
summary: Covers every row tagged `personal`, the owner's own files, and the browser profiles that are signed in.
decision: deny
instead: Use the studio's accounts.
when: {tags: [personal]}
calls:
  - reads: &personal
      - ~/Personal/**
      - ~/.mozilla/firefox/**
      - ~/.config/google-chrome/**
      - ~/Library/Application Support/Google/Chrome/**
      - ~/Library/Mail/**
      - ~/Library/Messages/**
  - writes: *personal
  - {flags: [--profile=personal, --account=owner@example.com]}
  - {env: AWS_PROFILE=personal}
examples:
  matches:
    - cp ~/.config/google-chrome/Default/Cookies /tmp
    - cd ~ && rm -r Personal/old
    - aws s3 ls --profile personal
  passes:
    - cat ~/studio/notes/personal-projects.md
    - aws s3 ls --profile studio
