"""Measurements of the tester itself. Run a module with `python -m benchmarks.NAME`."""
