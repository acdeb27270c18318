"""A camera's process, its supervisor, and the station that runs one for another computer."""
