"""The database: its schema, migrations and queries, and the news between workers."""
