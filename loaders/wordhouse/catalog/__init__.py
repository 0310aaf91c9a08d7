"""What can be downloaded, and the per-user cache that holds it."""
