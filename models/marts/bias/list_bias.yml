models:
  - name: list_bias
    description: >-
      One row for each embedding, year, comparison and list. In a series it uses the words that
      every year has.
    data_tests:
      - unique_grain:
          arguments:
            columns: [embedding_key, comparison, word_list]
    columns:
      - name: embedding_key
        description: "{{ doc('embedding_key') }}"
      - name: embedding
        description: "{{ doc('embedding') }}"
      - name: year
        description: "{{ doc('year') }}"
      - name: comparison
        description: "{{ doc('comparison') }}"
      - name: word_list
        description: "{{ doc('word_list') }}"
      - name: word_count
        description: "{{ doc('word_count') }}"
      - name: mean_bias
        description: "{{ doc('mean_bias') }}"
      - name: standard_error
        description: "{{ doc('standard_error') }}"
      - name: ci_low
        description: "{{ doc('ci_low') }}"
      - name: ci_high
        description: "{{ doc('ci_high') }}"
      - name: p_value
        description: >-
          Two-sided, against no bias, from resampling group words and target words. Null with a
          `reason`.
      - name: holm_p_value
        description: "{{ doc('holm_p_value') }}"
      - name: bh_p_value
        description: "{{ doc('bh_p_value') }}"
      - name: family
        description: "{{ doc('family') }}"
      - name: target_standard_error
        description: "{{ doc('target_standard_error') }}"
      - name: target_ci_low
        description: "{{ doc('target_ci_low') }}"
      - name: target_ci_high
        description: "{{ doc('target_ci_high') }}"
      - name: replicate_standard_deviation
        description: "{{ doc('replicate_standard_deviation') }}"
      - name: mean_relative_cosine
        description: The mean relative cosine of the same words. Null if `mean_bias` is.
      - name: all_word_count
        description: The number of the list's words that have a score in this year.
      - name: all_words_mean_bias
        description: >-
          The mean over those words, which is not comparable between years. Null if there are none.
      - name: reason
        description: "{{ doc('reason') }}"
