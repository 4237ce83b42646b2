"""What the studio does. `_server` calls it, and it leaves to `_app` what a command does too."""
