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
      - name: built_ins
        description: Whether the papers' comparisons and tests are included.
      - name: thin_coverage_share
        description: A finding is fragile if a smaller share of a word set was found.
      - name: near_zero_similarity
        description: A mean cosine at or below this gives a word no odds ratio.
      - name: near_zero_share
        description: >-
          If more than this share of a lexicon's words are near zero, no word has an odds ratio.
      - name: trim_deviations
        description: Odds ratios are kept within this many standard deviations of their mean.
      - name: frequency_neighbours
        description: A random group takes each word from this many frequency ranks to either side.
      - name: everyday_word_share
        description: A surname that makes up more of a corpus than this is an everyday word.
      - name: histogram_bins
        description: The number of bins in `category_distributions`.
      - name: significance_level
        description: The level of every verdict and yes-or-no column. Intervals cover the rest.
