models:
  - name: int_frequency_neighbours
    description: >-
      One row for each embedding, year, group word and stored word of nearly the same frequency.

  - name: int_neighbour_vectors
    description: One row for each embedding, year and vector that a random group may draw.

  - name: int_word_sets
    description: One row for each embedding, year, replicate and list, with the tokens that count.

  - name: int_list_footings
    description: >-
      One row for each embedding, year, comparison and list: how well the groups are covered, and
      which words the three sets share.
