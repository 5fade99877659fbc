id: cap.mail.read
name: Read the studio's mail
summary: Resolves `no` until STUDIO_MAIL_TOKEN is set. The key is the root cause, so the mailbox is not probed.
how: Fetch unread messages from the mail bridge.
phrases: [check the inbox, any new email from clients]
requires: [acc.mail]
side_effects: [reads-private]
