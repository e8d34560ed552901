"""Planted faults and honest implementations, by op family."""
