"""A module for each screen. Any module here is found, and its functions marked `@call` served."""
