"""Chooses, starts and talks to backends. The code that runs inside them is in opconform.worker."""
