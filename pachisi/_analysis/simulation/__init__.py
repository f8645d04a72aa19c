"""Many whole games: simulations, tournaments and the coach."""
