"""Runs cases on a backend, in packs, and judges what comes back."""
