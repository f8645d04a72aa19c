"""Bots, the solver, simulation and the coach."""
