"""YAML files to typed specs."""
