id: cap.owner.notify
name: Leave the owner a message
summary: Has two routes, so it survives a mail outage.
how: Send mail to the owner. If mail is down, run `logger -t studio MESSAGE`.
phrases: [tell the owner, let me know when it is done]
requires:
  - any_of: [chan.mail, chan.log]
side_effects: [sends-message]
