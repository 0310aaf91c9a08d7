models:
  - name: category_pair_tests
    description: >-
      One row for each two compared categories and post-hoc test, for features with at most 20
      compared categories.
    data_tests:
      - unique_grain:
          arguments:
            columns: [embedding_key, comparison, lexicon, measure, feature, test, category_a, category_b]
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
          `tukey` or `dunn`.
      - name: category_a
        data_type: varchar
        description: The first category.
      - name: category_b
        data_type: varchar
        description: The second category.
      - name: mean_difference
        data_type: double
        description: >-
          The first category's mean minus the second's. Positive puts the first closer to the focal
          group.
      - name: statistic
        data_type: double
        description: Tukey's q or Dunn's z, positive when the first category is higher.
      - name: p_value
        data_type: double
        description: >-
          Adjusted for all pairs of the feature: by the studentized range for Tukey, by Holm's
          method for Dunn.
      - name: effect_size
        data_type: double
        description: In the unit that `effect_measure` names.
      - name: effect_measure
        data_type: varchar
        description: "{{ doc('effect_measure') }}"
