"""Ops in each framework's own API, where a spec's binding is more than one plain call.

A binding is the function of the op's name in `<standard>/<family>.py`. It takes the inputs in order (static
ones as Python numbers and lists, absent ones as None) and every attribute by keyword. If it has a keyword
`outputs`, that gets the dtype of each output, or None for one that is not wanted. It hands the case to the
framework's op and repairs nothing. It raises Unsupported for what that op has no way to express.

Its source goes into reproducers, so it imports nothing of ours but Unsupported and other bindings' functions.
"""
