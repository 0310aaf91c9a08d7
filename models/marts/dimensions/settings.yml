models:
  - name: settings
    description: >-
      One row: the study's settings.
    columns:
      - name: seed
        description: The seed of every random draw.
      - name: draws
        description: Draws for the bootstrap and for the frequency-matched null.
      - name: weat_draws
        description: Shuffles for a WEAT with too many splits to count, and for tests of categories.
      - name: min_count
        description: A word seen fewer times is `too_rare`, unless its embedding sets another limit.
      - name: top_words
        description: The number of words in each table of top words.
