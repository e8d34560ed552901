"""A run's results: their format, and how they are stored and combined."""
