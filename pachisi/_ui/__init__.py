"""What a learner sees and handles in a notebook."""
