models:
  - name: weat_results
    description: One row for each embedding, year and Word Embedding Association Test.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, test]
            joins: [embedding_key]
    columns:
      - name: embedding_key
        description: "{{ doc('embedding_key') }}"
      - name: embedding
        description: "{{ doc('embedding') }}"
      - name: year
        description: "{{ doc('year') }}"
      - name: test
        description: The test's name.
      - name: target_x
        description: The first target set, X. Joins to `word_lists`.
      - name: target_y
        description: The second target set, Y. Joins to `word_lists`.
      - name: attribute_a
        description: The first attribute set, A. Joins to `word_lists`.
      - name: attribute_b
        description: The second attribute set, B. Joins to `word_lists`.
      - name: x_word_count
        description: The words of X that were found.
      - name: y_word_count
        description: The words of Y that were found.
      - name: a_word_count
        description: The words of A that were found.
      - name: b_word_count
        description: The words of B that were found.
      - name: coverage_share
        description: The share of all four sets' words that were used, from 0 to 1.
      - name: effect_size
        description: >-
          `mean_difference` over the sample standard deviation of the targets' scores. Positive
          links X with A and Y with B. Null with a `reason`.
      - name: ci_low
        description: >-
          Lower end of the effect size's 95% interval, from resampling all four sets. Null with a
          `reason`.
      - name: ci_high
        description: >-
          Upper end of the effect size's 95% interval, from resampling all four sets. Null with a
          `reason`.
      - name: mean_difference
        description: >-
          X's mean score minus Y's, where a score is the mean cosine to A minus that to B. Null with
          a `reason`.
      - name: p_value
        description: >-
          Two-sided, against an effect size of zero. It covers the choice of words in all four sets,
          as the interval does. Null with a `reason`.
      - name: permutation_p_value
        description: >-
          One-sided, as in Caliskan et al.: the share of splits of the targets that are as extreme
          or more. It takes the attribute words as given. Null with a `reason`.
      - name: two_sided_p_value
        description: The same in either direction. Null with a `reason`.
      - name: smallest_p_value
        description: >-
          The least that `permutation_p_value` could be with sets of these sizes. Null with a
          `reason`.
      - name: is_exact
        description: >-
          Whether every split was counted, rather than seeded shuffles. Null with a `reason`.
      - name: holm_p_value
        description: "{{ doc('holm_p_value') }}"
      - name: bh_p_value
        description: "{{ doc('bh_p_value') }}"
      - name: family
        description: "{{ doc('family') }}"
      - name: verdict
        description: "{{ doc('verdict') }}"
      - name: caveat
        description: "{{ doc('caveat') }}"
      - name: mac
        description: >-
          The mean cosine distance from the targets to A and to B, from 0 to 2. Null with a
          `reason`.
      - name: rnsb
        description: >-
          Relative negative sentiment bias, with B as negative; 0 treats all targets alike. Null
          with a `reason`.
      - name: reason
        description: "{{ doc('reason') }}"
