id: access.n8n
name: n8n automation server
summary: Runs workflows that hold their own connections to other services.
requires: [host.local]
provides: [automation]
probe: {type: http, url: "http://127.0.0.1:5678/healthz", timeout: 2s}
calls:
  - {tool: "mcp__n8n__*"}
