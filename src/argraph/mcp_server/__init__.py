"""The registry as an MCP server, on stdio."""
