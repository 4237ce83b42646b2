"""What the addresses of the first release's preview answer. The studio's page uses none."""
