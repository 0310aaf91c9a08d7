models:
  - name: category_sensitivity
    description: >-
      One row for each lexicon finding and each pair of group words left out, or each word where the
      groups are not paired.
    data_tests:
      - unique_grain:
          arguments:
            columns: [embedding_key, comparison, lexicon, measure, feature, finding, category, left_out]
    columns:
      - name: embedding_key
        data_type: varchar
        description: "{{ doc('embedding_key') }}"
      - name: embedding
        data_type: varchar
        description: "{{ doc('embedding') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: comparison
        data_type: varchar
        description: "{{ doc('comparison') }}"
      - name: lexicon
        data_type: varchar
        description: "{{ doc('lexicon') }}"
      - name: measure
        data_type: varchar
        description: "{{ doc('measure') }}"
      - name: feature
        data_type: varchar
        description: "{{ doc('feature') }}"
      - name: finding
        data_type: varchar
        description: >-
          `mean_score`, or the name of a test.
      - name: category
        data_type: varchar
        description: The category of a `mean_score`. Null for a test.
      - name: left_out
        data_type: varchar
        description: The group words that were left out.
      - name: full_value
        data_type: double
        description: The mean or the test statistic with all group words.
      - name: value
        data_type: double
        description: The same without `left_out`. Null if the measure is then meaningless.
      - name: p_value
        data_type: double
        description: The test's p-value without `left_out`. Null for a mean.
      - name: is_sign_flipped
        data_type: boolean
        description: Whether the value changes sign. Null if `value` is.
      - name: is_significance_changed
        data_type: boolean
        description: Whether the p-value crosses 0.05. Null for a mean.
