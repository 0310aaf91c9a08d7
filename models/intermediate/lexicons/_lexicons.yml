models:
  - name: int_lexicon_results
    description: >-
      One row for each embedding, year, comparison and lexicon, with why a measure is missing if it
      is.

  - name: int_lexicon_similarities
    description: >-
      One row for each embedding, year, comparison, lexicon and word, with its mean cosine to each
      group.

  - name: int_measured_words
    description: One row for each lexicon word and each measure that it has a score on.

  - name: int_odds_ratios
    description: >-
      One row for each lexicon word that has similarities, with its odds ratio trimmed and scaled.
