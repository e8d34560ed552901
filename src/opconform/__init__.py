"""A conformance tester for tensor operators."""
