models:
  - name: list_bias
    description: >-
      One row for each embedding, year, comparison and list. In a series it uses the words that
      every year has.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, comparison, word_list]
            joins: [result_key]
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
      - name: zero_p_value
        description: "{{ doc('zero_p_value') }}"
      - name: baseline_bias
        description: >-
          The mean bias of ordinary words with the list's frequencies. Null if `excess_bias` is.
      - name: excess_bias
        description: >-
          `mean_bias` minus `baseline_bias`. Positive is closer to the focal group than ordinary
          words are. Null with a `reason`.
      - name: excess_standard_error
        description: "{{ doc('excess_standard_error') }}"
      - name: excess_ci_low
        description: "{{ doc('excess_ci_low') }}"
      - name: excess_ci_high
        description: "{{ doc('excess_ci_high') }}"
      - name: effect_size
        description: "{{ doc('effect_size') }}"
      - name: p_value
        description: >-
          Two-sided, against no excess over ordinary words. It covers the choice of group words,
          target words and ordinary words. Null with a `reason`.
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
      - name: baseline_word_count
        description: >-
          The number of ordinary words that scores are read against; 0 if there are too few.
      - name: reason
        description: "{{ doc('reason') }}"
      - name: result_key
        description: "{{ doc('result_key') }}"
