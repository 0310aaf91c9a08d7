"""Readers of word lists, surveys, census files and lexicons, one module per source."""
