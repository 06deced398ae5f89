"""What the server does for the browser page in `game/server/web/`: its files, its words and its invitations."""
