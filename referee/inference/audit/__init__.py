"""Checks each finding against the whole deal, and puts a doubt on any that a flaw could explain.

Doubt only ever turns a finding into a question. It never changes what was read (P6).
"""
