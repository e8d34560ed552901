format: 2
op: centred
inputs: {x: [..., n], w: [n]}
attributes: {scale: 2.0}
