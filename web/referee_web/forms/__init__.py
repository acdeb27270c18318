"""Reads and checks what a page sends."""
