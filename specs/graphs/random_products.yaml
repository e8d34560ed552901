format: 2
op: random_products
summary: Random graphs around matrix products, quantization, attention, recurrent layers and signals.
effort: 2
graph:
  around: [linear, quantization, attention, recurrent, signal]
