"""Stored matches: an append-only log in SQLite."""
