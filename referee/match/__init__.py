"""A match's state: its deals, the taps and corrections in it, and who may make them."""
