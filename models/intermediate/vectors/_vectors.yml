models:
  - name: int_centroids
    description: >-
      One row for each embedding, year, replicate and list: the mean of its unit vectors.

  - name: int_embeddings
    description: One row for each embedding and year, without the replicates.

  - name: int_group_words
    description: One row for each embedding, year, comparison and group word that has a vector.

  - name: int_list_spellings
    description: One row for each embedding, list and word, with the casing that it is looked up in.

  - name: int_pair_matches
    description: One row for each embedding, year, paired comparison and pair that has both vectors.

  - name: int_list_matches
    description: One row for each embedding, year, replicate, list and word.

  - name: int_unit_vectors
    description: >-
      One row for each embedding, year, replicate and token that is used, scaled to length 1.

  - name: int_word_matches
    description: >-
      One row for each embedding, year, replicate, word that the study names and casing, with its
      token.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, word, is_capitalised]

  - name: int_input_hashes
    description: >-
      One row for each key of the tables that keep their rows, with a hash of all that those rows
      depend on.

  - name: int_used_tokens
    description: One row for each embedding, year, replicate and token that a list or lexicon uses.
