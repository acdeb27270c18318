"""The club's server and its pages."""
