"""The search for a strategy with the lowest total, from nothing. `run.search` is the way in.

standing    the best found and the least possible, for each opening and each of its parts
plan        which subproblems to solve next: widening, then the proof
tasks       one subproblem, and how a worker solves it
dispatch    gets subproblems answered, by the checkpoint or by workers, while there is time
checkpoint  the answers so far, on disk
cluster     workers on Dask
"""
