"""The coach: an adviser that does not peek, and the lessons and practice that are made with it."""
