"""A small MCP client. The SDK takes over a second to import, and leaves no way to hold a server to a deadline."""
