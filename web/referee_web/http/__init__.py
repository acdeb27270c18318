"""Serving requests, and the guards that each must pass."""
