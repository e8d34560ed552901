"""Bindings for torch, by op family."""
