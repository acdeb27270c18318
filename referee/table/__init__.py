"""Merges what the camera saw with what people tapped, into a match record. It is pure."""
