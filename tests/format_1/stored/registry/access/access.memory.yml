id: access.memory
name: Notes server
calls:
  - tool: mcp__memory__*
probe:
  type: mcp
  command: memory-server
  runner: edge
