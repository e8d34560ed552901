includes: [tvm]
limits: []
