id: access.memory_mcp
name: Memory MCP server
requires: [host.local]
provides: [memory]
probe: {type: mcp, command: mcp-server-memory}
calls:
  - {tool: "mcp__memory__*"}
fixes:
  - {name: clear-cache, layers: [runtime, transport], run: sh probes/example/clear_npx_cache.sh server-memory}
incidents:
  - {date: 2026-05-02, cause: Corrupt npx cache, fix: Installed the server globally}
