"""What each command does, for the command line, the studio and Python alike.

A module is named after its commands, as `printing` is for pdf and png. One that ends in `requests`
declares options, and loads quickly. `games` and `writing` hold the public functions.
"""
