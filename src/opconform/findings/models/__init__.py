"""Runs a user's whole model, and cuts it down to the nodes that account for a wrong answer."""
