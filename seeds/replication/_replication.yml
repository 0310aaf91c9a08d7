seeds:
  - name: paper_embeddings
    description: One row for each embedding of the papers, with the shape that identifies it.
  - name: published_statistics
    description: One row for each printed number, with where its counterpart is in the marts.
    config:
      column_types: {published: double, tolerance: double, year: integer}
  - name: published_top_words
    description: One row for each printed column of top words.
    config:
      column_types: {year: integer}
