"""Answers in words. The terminal, the MCP server and alerts show the same lines."""
