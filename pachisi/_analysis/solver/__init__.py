"""Best play for two players, by value iteration."""
