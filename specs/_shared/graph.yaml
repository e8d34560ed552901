# Every pattern uses this part. Its inputs and outputs are those of each graph.
format: 2
inputs:
  x: {type: T, variadic: true}
outputs:
  y: {type: T, variadic: true}
dtypes:
  T: [float32, float16, float64, int64, int32, uint8]
accuracy: rounded
rules:
  composition:
    says: >-
      A graph gives what its nodes give, one after another. It may keep an intermediate wider than its dtype, and may
      reorder as real arithmetic allows.
    promised_by: all
    basis: Each standard defines a graph, or a compiled function, by its ops.
  unpromised-by-onnx:
    says: A node keeps a rule of its op that ONNX does not promise, in a graph as it does by itself.
    promised_by: [tensorflow, torch, jax, tfjs]
  unpromised-by-tensorflow:
    says: A node keeps a rule of its op that TensorFlow does not promise, in a graph as it does by itself.
    promised_by: [onnx, torch, jax, tfjs]
  unpromised-by-torch:
    says: A node keeps a rule of its op that torch does not promise, in a graph as it does by itself.
    promised_by: [onnx, tensorflow, jax, tfjs]
  unpromised-by-jax:
    says: A node keeps a rule of its op that JAX does not promise, in a graph as it does by itself.
    promised_by: [onnx, tensorflow, torch, tfjs]
  unpromised-by-tfjs:
    says: A node keeps a rule of its op that tfjs does not promise, in a graph as it does by itself.
    promised_by: [onnx, tensorflow, torch, jax]
