"""The server's logger."""

import logging

log = logging.getLogger("spades")
