"""One module for each backend, with a function `start(options) -> Adapter`."""
