"""Makes the cases of patterns and of random graphs."""
