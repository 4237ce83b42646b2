"""What each command does, for the command line, the studio and Python alike."""
