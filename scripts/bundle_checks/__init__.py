"""What check_bundle.py and check_windows.py share. It needs only the standard library."""
