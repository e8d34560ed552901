"""Bindings for jax, by op family."""
