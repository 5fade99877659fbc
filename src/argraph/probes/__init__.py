"""Finding out whether rows work. The hook imports `marks` and `mcp_tools`, so this file imports nothing."""
