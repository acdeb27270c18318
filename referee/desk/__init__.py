"""The director's work: weighing a finding, correcting the play, and what the video must keep."""
