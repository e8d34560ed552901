"""Checks specs against ONNX's schemas, against their kernels, and for gaps in their cases."""
