"""From the failures of graphs to findings: whose fault each is, its smallest graph, and the pass to blame."""
