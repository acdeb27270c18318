"""From the camera's observations and the table's taps to one deal's plays. It is pure."""
