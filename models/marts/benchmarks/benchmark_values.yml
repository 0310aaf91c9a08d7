models:
  - name: benchmark_values
    description: One row for each benchmark, comparison, year and word.
    data_tests:
      - sound_keys:
          arguments:
            grain: [benchmark, comparison, year, word]
            nullable: [year]
            joins: [comparison, benchmark]
    columns:
      - name: benchmark
        description: "{{ doc('benchmark') }}"
      - name: comparison
        description: "{{ doc('comparison') }}"
      - name: year
        description: The year of the value. Null for an undated benchmark.
      - name: word
        description: "{{ doc('word') }}"
      - name: value
        description: The value, in the unit that `benchmarks` gives.
