"""Specs to cases: the written ones, and those that generators make."""
