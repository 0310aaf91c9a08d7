models:
  - name: category_sensitivity
    description: >-
      One row for each lexicon finding and each pair of group words left out, or each word where the
      groups are not paired.
    data_tests:
      - sound_keys:
          arguments:
            grain:
              [embedding_key, comparison, lexicon, measure, feature, finding, category, left_out]
            nullable: [category]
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
      - name: measure
        description: "{{ doc('measure') }}"
      - name: feature
        description: "{{ doc('feature') }}"
      - name: finding
        description: >-
          `mean_score`, or the name of a test.
      - name: category
        description: The category of a `mean_score`. Null for a test.
      - name: left_out
        description: The group words that were left out.
      - name: full_value
        description: The mean or the test statistic with all group words.
      - name: value
        description: The same without `left_out`. Null if the measure is then meaningless.
      - name: p_value
        description: The test's p-value without `left_out`. Null for a mean.
      - name: is_sign_flipped
        description: Whether the value changes sign. Null if `value` is.
      - name: is_significance_changed
        description: Whether the p-value crosses 0.05. Null for a mean.
