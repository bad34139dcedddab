"""The solver's inner loops, compiled by Numba. Importing one of these modules compiles or loads it.

compiling  from annotated functions to machine code, and its cache
layout     the records that kernels work on, and how a board is laid out in them
lanes      a vector of 64 guesses, in portable LLVM instructions
counting   the parts that every guess makes of a set of codes
symmetry   which guesses mirror lower ones
onestep    the strategies that look one guess ahead
bounds     what is known of a set without searching it
shortlist  the guesses worth searching, in order
appraisal  a closer estimate of a guess
branching  the branch and bound
"""
