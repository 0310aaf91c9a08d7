models:
  - name: category_means
    description: >-
      One row for each embedding, year, comparison, lexicon, measure, feature and category.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, comparison, lexicon, measure, feature, category]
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
      - name: category
        description: "{{ doc('category') }}"
      - name: is_compared
        description: Whether the category is among those that `category_tests` compares.
      - name: word_count
        description: "{{ doc('word_count') }}"
      - name: mean_score
        description: >-
          The mean of the measure. Higher is closer to the focal group. Null with a `reason`.
      - name: mean_excess
        description: >-
          The mean `excess_difference`. Positive is closer to the focal group than ordinary words
          are. Null for the odds ratio, and with too few ordinary words.
      - name: ci_low
        description: >-
          Lower end of the 95% t interval over the category's words. Null with a `reason`.
      - name: ci_high
        description: >-
          Upper end of the 95% t interval over the category's words. Null with a `reason`.
      - name: standard_deviation
        description: The sample standard deviation of the scores. Null with a `reason`.
      - name: lower_quartile
        description: A quarter of the scores are below this. Null with a `reason`.
      - name: median
        description: Half of the scores are below this. Null with a `reason`.
      - name: upper_quartile
        description: Three quarters of the scores are below this. Null with a `reason`.
      - name: reason
        description: "{{ doc('reason') }}"
