"""Ops of the frameworks that ONNX lacks, and that a converter therefore has to take apart."""
