"""Recording a camera as it is watched, and cutting clips from the recording."""
