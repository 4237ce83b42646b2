"""A game in the formats of virtual tabletops and print shops. `entry.export_game` is the way in."""
