"""Dice, rules and the engine that plays them. It needs the standard library alone."""
