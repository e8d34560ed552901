"""The built-in CPU kernels. An op's kernel is the function of its name in the module of its family.

A kernel takes the inputs in order (floats as float64, None where absent) and the attributes by keyword.
It returns an array, an Approx or an Out, or a tuple of them for several outputs.
"""
