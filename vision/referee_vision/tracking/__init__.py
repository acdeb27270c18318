"""Turns frames into observations: what landed, was turned up, shown, cleared or dealt."""
