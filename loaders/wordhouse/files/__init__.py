"""Bytes, text and tables from the files that users bring."""
