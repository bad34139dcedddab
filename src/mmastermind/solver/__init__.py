"""Strategies, advice and search. NumPy, Numba and PySAT load only when a job needs them."""
