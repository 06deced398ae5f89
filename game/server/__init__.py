"""The table server. In docs/servers-and-bots/, api.md is its contract and server.md says how to run it."""
