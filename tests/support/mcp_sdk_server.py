"""A server on the official SDK. With a port, it serves streamable HTTP at /mcp and the older transport at /sse."""

import sys

from mcp.server import MCPServer

app = MCPServer("demo", version="1")


@app.tool()
def look_up(name: str) -> str:
    """Look up a client's invoices."""
    return name


if __name__ == "__main__":
    if len(sys.argv) == 1:
        app.run()
    else:
        import uvicorn

        web = app.streamable_http_app()
        web.router.routes.extend(app.sse_app().routes)
        uvicorn.run(web, host="127.0.0.1", port=int(sys.argv[1]), log_level="error")
