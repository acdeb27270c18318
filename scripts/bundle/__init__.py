"""Builds the club's download, which has its own Python. docs/building.md describes it."""
