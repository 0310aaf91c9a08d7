models:
  - name: lexicon_scores
    description: >-
      One row for each embedding, year, comparison, lexicon and word, with why it drops out if it
      does.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, comparison, lexicon, word]
            joins: [embedding_key, comparison]
    columns:
      - name: embedding_key
        description: "{{ doc('embedding_key') }}"
      - name: embedding
        description: "{{ doc('embedding') }}"
      - name: year
        description: "{{ doc('year') }}"
      - name: comparison
        description: "{{ doc('comparison') }}"
      - name: lexicon
        description: "{{ doc('lexicon') }}"
      - name: word
        description: "{{ doc('word') }}"
      - name: focal_similarity
        description: The mean cosine to the focal group's words. Null without a vector.
      - name: reference_similarity
        description: The mean cosine to the reference group's words. Null without a vector.
      - name: similarity_difference
        description: >-
          Focal minus reference similarity. Positive is closer to the focal group. Null without a
          vector.
      - name: excess_difference
        description: >-
          `similarity_difference` minus its mean over ordinary words of like frequency. Positive is
          closer to the focal group than they are. Null without a difference, or with under 30 such
          words.
      - name: odds_ratio
        description: >-
          Li et al., equation 2. Above 1 is closer to the focal group than the lexicon is on the
          whole. Null without a vector, or where similarities near zero make it meaningless.
      - name: scaled_odds_ratio
        description: >-
          The odds ratio scaled to run from -1 to 1; its zero is not neutral. Null unless the status
          is `kept`.
      - name: status
        description: >-
          `kept`; `trimmed`; `similarity_near_zero`; `odds_ratio_meaningless`, when too many other
          words are near zero; `missing`; `zero_vector`; `too_rare`; `repeat`, of another word's
          token; `not_in_every_file`; or `no_group_words`.
