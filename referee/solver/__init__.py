"""Exact play with all hands open."""
