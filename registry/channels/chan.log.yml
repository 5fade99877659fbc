id: chan.log
name: The machine's log
summary: The way to leave word when mail is down.
requires: [host.local]
provides: [messaging]
probe: {type: executable, name: logger}
