"""From failing cases to findings: grouped, shrunk, and with a reproducer."""
