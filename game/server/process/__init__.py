"""Running the server: the listening socket, its workers, and their background maintenance."""
