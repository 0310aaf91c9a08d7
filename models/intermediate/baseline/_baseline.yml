models:
  - name: int_ordinary_words
    description: >-
      One row for each embedding and word of its seeded sample of ordinary words, which is the same
      in every year.

  - name: int_baseline_words
    description: >-
      One row for each embedding, year, baseline and word. The baseline is a comparison's own list,
      or the empty text for the ordinary words.

  - name: int_baseline_vectors
    description: The rows of int_baseline_words, each with its vector.

  - name: int_baseline_scores
    description: >-
      One row for each embedding, year, comparison and word of its baseline, with its band of
      frequency.
