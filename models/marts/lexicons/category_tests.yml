models:
  - name: category_tests
    description: One row for each embedding, year, comparison, lexicon, measure, feature and test.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, comparison, lexicon, measure, feature, test]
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
          `group_permutation`, the default, which covers the choice of group words and is run on
          `similarity_difference`. The published tests are `levene`, `anova`, `welch_anova` and
          `kruskal_wallis`; for two categories also `student_t` and `welch_t`; for numbers `pearson`
          and `spearman`.
      - name: categories
        description: The categories compared, in order. Null for a numeric feature.
      - name: word_count
        description: "{{ doc('word_count') }}"
      - name: statistic
        description: >-
          The sum of squares between categories, W, F, H, t or the correlation. A positive t puts
          the first category closer to the focal group. Null with a `reason`.
      - name: p_value
        description: >-
          Two-sided. Every test but `group_permutation` takes the group words as given. Null with a
          `reason`.
      - name: holm_p_value
        description: "{{ doc('holm_p_value') }}"
      - name: bh_p_value
        description: "{{ doc('bh_p_value') }}"
      - name: family
        description: "{{ doc('family') }}"
      - name: verdict
        description: As in `robustness`, for `group_permutation`. Null for the published tests.
      - name: caveat
        description: >-
          As in `robustness`, for `group_permutation`. Null for the published tests, and if nothing
          weakens the result.
      - name: effect_size
        description: In the unit that `effect_measure` names. Null with a `reason`.
      - name: effect_measure
        description: "{{ doc('effect_measure') }}"
      - name: reason
        description: "{{ doc('reason') }}"
