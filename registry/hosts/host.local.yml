id: host.local
name: The agent's machine
summary: Where the agent runs and the registry lives.
address: localhost
critical: true
provides: [shell]
probe: sh probes/example/disk_space.sh 200
