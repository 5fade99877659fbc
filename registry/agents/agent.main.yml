id: agent.main
name: The studio's agent
summary: The one agent that may write to the registry.
requires: [host.local, access.git]
