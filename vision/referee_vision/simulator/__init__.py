"""A simulated table that films any match record.

Lengths are in card lengths and times in seconds, unless they are said not to be. A number that is
only the range of one random choice, or the timing of one gesture, is written where it is used.
"""
