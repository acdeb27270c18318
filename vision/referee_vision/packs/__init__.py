"""Checks a pack that is spread under the camera, and teaches the reader an unusual one."""
