"""Replaying a match, and finding out with all hands open where it was lost."""
