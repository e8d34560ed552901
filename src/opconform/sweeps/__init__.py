"""Every input of a dtype, through an elementwise op."""
