"""Lessons as values: their sources, their questions, the checker, and the learner's answers."""
