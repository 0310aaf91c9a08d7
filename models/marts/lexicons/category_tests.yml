models:
  - name: category_tests
    description: One row for each embedding, year, comparison, lexicon, measure, feature and test.
    data_tests:
      - unique_grain:
          arguments:
            columns: [embedding_key, comparison, lexicon, measure, feature, test]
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
      - name: test
        data_type: varchar
        description: >-
          `levene`, `anova`, `welch_anova` and `kruskal_wallis`; for two categories also `student_t`
          and `welch_t`; for numbers `pearson` and `spearman`.
      - name: categories
        data_type: varchar
        description: The categories compared, in order. Null for a numeric feature.
      - name: word_count
        data_type: integer
        description: "{{ doc('word_count') }}"
      - name: statistic
        data_type: double
        description: >-
          W, F, H, t or the correlation. A positive t puts the first category closer to the focal
          group. Null with a `reason`.
      - name: p_value
        data_type: double
        description: Two-sided, taking the group words as given. Null with a `reason`.
      - name: holm_p_value
        data_type: double
        description: "{{ doc('holm_p_value') }}"
      - name: bh_p_value
        data_type: double
        description: "{{ doc('bh_p_value') }}"
      - name: family
        data_type: varchar
        description: "{{ doc('family') }}"
      - name: effect_size
        data_type: double
        description: In the unit that `effect_measure` names. Null with a `reason`.
      - name: effect_measure
        data_type: varchar
        description: "{{ doc('effect_measure') }}"
      - name: reason
        data_type: varchar
        description: "{{ doc('reason') }}"
