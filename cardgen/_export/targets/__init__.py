"""A game in the formats of virtual tabletops and print shops. `registry` lists them."""
