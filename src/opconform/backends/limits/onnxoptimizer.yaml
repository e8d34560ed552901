includes: [onnxruntime]
limits: []
