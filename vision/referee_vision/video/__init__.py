"""Video files, streams and recordings."""
