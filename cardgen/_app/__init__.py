"""Each thing that a user can do, for the command line, the server and Python alike."""
