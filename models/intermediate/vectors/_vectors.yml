models:
  - name: int_centroids
    description: >-
      One row for each embedding, year, replicate and list: the mean of its unit vectors.

  - name: int_embeddings
    description: One row for each embedding and year, without the replicates.

  - name: int_group_words
    description: One row for each embedding, year, comparison and group word that has a vector.

  - name: int_list_matches
    description: One row for each embedding, year, replicate, list and word.

  - name: int_unit_vectors
    description: >-
      One row for each embedding, year, replicate and word that was found, scaled to length 1.

  - name: int_word_matches
    description: >-
      One row for each embedding, year, replicate and word that the study names, with its token.
    data_tests:
      - unique_grain:
          arguments:
            columns: [embedding_key, word]
