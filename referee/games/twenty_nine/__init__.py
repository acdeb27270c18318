"""Twenty-Nine, for four and for two (the T rules)."""
