models:
  - name: embedding_series
    description: One row for each embedding of the study, over all its years.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding]
    columns:
      - name: embedding
        description: "{{ doc('embedding') }}"
      - name: language
        description: "{{ doc('language') }}"
      - name: is_series
        description: "{{ doc('is_series') }}"
      - name: year_count
        description: "{{ doc('year_count') }}"
      - name: first_year
        description: "{{ doc('first_year') }}"
      - name: last_year
        description: "{{ doc('last_year') }}"
