models:
  - name: category_pair_tests
    description: >-
      One row for each two compared categories and post-hoc test, for features with at most 20
      compared categories.
    data_tests:
      - sound_keys:
          arguments:
            grain:
              [embedding_key, comparison, lexicon, measure, feature, test, category_a, category_b]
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
      - name: test
        description: >-
          `group_permutation`, the default, which covers the choice of group words and is run on the
          excess of `similarity_difference`. `tukey` and `dunn` take the group words as given.
      - name: category_a
        description: The first category.
      - name: category_b
        description: The second category.
      - name: mean_difference
        description: >-
          The first category's mean minus the second's. Positive puts the first closer to the focal
          group.
      - name: statistic
        description: >-
          The difference scaled by the categories' sizes, Tukey's q or Dunn's z, positive when the
          first category is higher.
      - name: p_value
        description: >-
          Adjusted for all pairs of the feature: by the largest difference in each permutation, by
          the studentized range for Tukey, and by Holm's method for Dunn.
      - name: effect_size
        description: In the unit that `effect_measure` names.
      - name: effect_measure
        description: "{{ doc('effect_measure') }}"
