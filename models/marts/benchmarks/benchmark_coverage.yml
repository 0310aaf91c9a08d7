models:
  - name: benchmark_coverage
    description: >-
      One row for each embedding, year, benchmark and word of that benchmark: whether a regression
      could use it.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key, comparison, benchmark, word]
            joins: [embedding_key, comparison, benchmark]
    columns:
      - name: embedding_key
        description: "{{ doc('embedding_key') }}"
      - name: embedding
        description: "{{ doc('embedding') }}"
      - name: year
        description: "{{ doc('year') }}"
      - name: comparison
        description: "{{ doc('comparison') }}"
      - name: benchmark
        description: "{{ doc('benchmark') }}"
      - name: benchmark_year
        description: "{{ doc('benchmark_year') }}"
      - name: word
        description: "{{ doc('word') }}"
      - name: status
        description: >-
          `used`; `not_listed`, in no list of the comparison; or `no_vector`.
