seeds:
  - name: paper_embeddings
    description: >-
      One row for each embedding of the papers, with the shape that identifies it, and one for each
      year where the shape varies. A file may have up to `extra_row_count` more rows than
      `file_row_count`, because Garg et al.'s word counts, which give the size of the SVD
      vocabularies, leave out the 215 words of HistWords that are not ASCII.
    config:
      column_types: {year: integer}
  - name: published_statistics
    description: One row for each printed number, with where its counterpart is in the marts.
    config:
      column_types: {published: double, tolerance: double, year: integer}
  - name: published_top_words
    description: One row for each printed column of top words.
    config:
      column_types: {year: integer}
