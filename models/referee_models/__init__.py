"""The card reader's weights, and the drawn world that they are trained on."""
