id: chan.mail
name: Mail to the owner
requires: [acc.mail]
provides: [messaging]
