"""The director's work: what is waiting, each finding, the camera's record, and who sees video."""
