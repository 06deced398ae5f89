"""The link that leads to a table."""


def join_link(server_url: str, code: str) -> str:
    """The address of a table's page. It holds the code and no session."""
    return f"{server_url}/join/{code}"
