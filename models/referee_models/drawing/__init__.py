"""Drawn cards, tables and arms, shared by training and the simulated table.

A number that is only the range or the odds of one random choice is written where it is drawn.
Lengths are in pixels unless they are said not to be, and colours are blue, green and red.
"""
