id: host.laptop
name: The owner's laptop
summary: Asleep at night. Its probe is manual here, so it stays unknown until someone runs `arg verify`.
address: laptop.example
expected_down: 23:00-08:00
freshness: 7d
provides: [laptop]
probe: {type: manual, ask: Is the laptop on and reachable?}
