"""The table server. docs/api.md is its contract, and docs/server.md says how it works and how to run it."""
