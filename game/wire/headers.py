"""The header in which a client names itself. The first release's sends none, and cannot read later rules."""

CLIENT_HEADER = "x-spades-client"
