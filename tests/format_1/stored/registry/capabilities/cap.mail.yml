id: cap.mail
name: Send mail
requires: [chan.mail]
risk: medium
cost: metered
