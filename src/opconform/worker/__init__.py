"""What runs in a backend's child process.

It may run in another environment, so it needs only NumPy and the backend, and imports nothing else of ours.
"""
