id: host.local
name: This machine
address: localhost
critical: true
provides: [shell]
probe: 'true'
expected_down: 03:00-04:00
