id: acc.mail
name: Studio mailbox
platform: mail
identity: studio@example.com
requires: [key.mail]
provides: [mail]
# Providers flag accounts that log in too often.
probe: {type: tcp, host: 127.0.0.1, port: 1143, timeout: 2s, min_interval: 1h, group: mail}
notes: Reached through a mail bridge on this machine.
