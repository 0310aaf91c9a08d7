models:
  - name: int_frequency_neighbours
    description: >-
      One row for each embedding, year, group word and stored word of nearly the same frequency.

  - name: int_neighbour_vectors
    description: One row for each stored vector that a random group may draw.
