"""From evidence, frame by frame, to observations. It uses no model and no picture."""
