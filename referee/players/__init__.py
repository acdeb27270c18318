"""The club's players, and their matches."""
