id: agent.main
name: The agent
probe:
  type: manual
  ask: Is it running?
