"""Plans units of work, runs them, and puts their results together. It knows no op and no backend by name."""
