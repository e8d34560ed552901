"""ONNX Runtime's own ops, which its optimiser and its model builder write."""
