"""Drawn cards, tables and arms, shared by training and the simulated table."""
