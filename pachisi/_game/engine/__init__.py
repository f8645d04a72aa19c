"""Positions, legal moves with their reasons, the game and its record. Standard library only."""
