"""Compares a run with a baseline, or with another run. Reads results only."""
