"""Each game as a declaration, and the immutable rulesets made from one and its options."""
