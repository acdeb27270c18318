"""A simulated table that films any match record."""
