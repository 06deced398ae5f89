"""The JSON of the server's API and the bot protocol, both ways. Readers raise `WireError` and ignore unknown keys."""
