"""Bindings for tensorflow, by op family."""
