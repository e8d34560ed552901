# For ONNX Runtime's products with 8-bit weights that give floats.
format: 2
outputs: {y: float32}
accuracy: accumulation
effort: 0.7
rules:
  per-column:
    says: b_scale and b_zero_point may be vectors, with one value for each column of b.
    promised_by: onnxruntime
  wide-sums:
    says: Products and their sums are not cut to 16 bits.
    promised_by: onnxruntime
    basis: The optimiser writes the op for MatMulInteger, which ONNX lets overflow only at 32 bits.
