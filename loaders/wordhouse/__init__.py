"""Wordhouse measures social stereotypes in word embeddings, and how they change over time."""
