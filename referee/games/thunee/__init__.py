"""Thunee, for four and for two (the H rules)."""
