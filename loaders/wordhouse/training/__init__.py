"""From a dated corpus to a series of embeddings."""
