"""Each game's own rules. The rest of the code reaches them only through `registry`."""
