"""Real servers, databases and clients on loopback, for the load and crash tools and for the tests."""
