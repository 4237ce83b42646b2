"""A tree of elements in, a `Frame` of positioned items out."""
