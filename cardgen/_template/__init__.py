"""A card and a Jinja layout in, a tree of elements out."""
