"""What the Design screen's property panel and code editor ask for."""
