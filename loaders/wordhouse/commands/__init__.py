"""The `wordhouse` commands, one module each."""
