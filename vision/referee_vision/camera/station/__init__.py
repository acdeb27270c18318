"""Cameras on another machine, which send what they see to the main one."""
