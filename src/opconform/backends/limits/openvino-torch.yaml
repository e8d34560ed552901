includes: [openvino]
limits: []
