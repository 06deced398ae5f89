"""A table on a server, and the HTTP and WebSocket client behind it."""
