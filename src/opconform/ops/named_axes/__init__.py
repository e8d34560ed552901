"""Layouts for any op whose inputs have named axes."""
