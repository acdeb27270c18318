"""Tournaments: entries, draws and standings. They know a match only by its result."""
