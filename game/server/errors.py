"""Why a request fails, or the server cannot start or go on."""


class Refused(Exception):
    """A request is refused. The reply is `{"error": sentence}` with this status."""

    def __init__(self, status: int, sentence: str, *, retry_after: int | None = None) -> None:
        super().__init__(sentence)
        self.status = status
        self.retry_after = retry_after


class OverLimit(Refused):
    """A request is past a limit. The sentence ends with the name that `--limit` and the manual give it."""

    def __init__(self, limit: str, sentence: str, *, status: int = 429, retry_after: int | None = None) -> None:
        super().__init__(status, f"{sentence} (limit: {limit})", retry_after=retry_after)


class Unavailable(Refused):
    """The database did not answer. A write that ends this way may or may not have been stored."""

    def __init__(self, sentence: str = "The server cannot reach its database; try again in a moment") -> None:
        super().__init__(503, sentence, retry_after=1)


class Damaged(Refused):
    """The stored data that a request needs cannot be read, though the rest of the database can."""

    def __init__(self) -> None:
        super().__init__(503, "The server's stored copy of this is damaged; tell whoever runs the server")


class Stopping(Refused):
    """The worker is stopping. What the request had stored stays stored."""

    def __init__(self) -> None:
        super().__init__(503, "The server is stopping; try again in a moment", retry_after=1)


class NoSuchTable(Refused):
    """The table is unknown, closed or deleted."""

    def __init__(self) -> None:
        super().__init__(404, "There is no such table")


class CannotStart(Exception):
    """The server cannot start. The message is one line for the operator."""


class CannotListen(CannotStart):
    """The address or the port cannot be had, for whatever reason."""


class ListenerClosed(Exception):
    """The listening socket closed under a running worker, which has now stopped in good order."""
