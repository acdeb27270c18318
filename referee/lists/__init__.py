"""Reads the lists that clubs collect: entries and results, in workbooks, files and chats."""
