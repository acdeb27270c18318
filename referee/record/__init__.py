"""The match record: text that a director can type and read."""
