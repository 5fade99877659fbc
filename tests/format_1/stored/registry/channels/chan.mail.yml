id: chan.mail
name: Mail
requires: [key.mail]
