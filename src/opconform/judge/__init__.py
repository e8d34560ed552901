"""Accuracy classes and verdicts."""
