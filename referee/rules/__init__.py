"""The rule book. Everything here is a pure function of a match record."""
