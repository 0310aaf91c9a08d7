models:
  - name: benchmarks
    description: One row for each census or survey that bias is compared with.
    data_tests:
      - sound_keys:
          arguments:
            grain: [benchmark]
    columns:
      - name: benchmark
        description: "{{ doc('benchmark') }}"
      - name: label
        description: "{{ doc('label') }}"
      - name: unit
        description: What its values measure. Null for a study's own survey.
      - name: is_census
        description: Whether it counts workers, rather than asking people.
      - name: has_count_covariate
        description: Whether it also gets the `with_counts` model.
      - name: control_benchmark
        description: "{{ doc('control_benchmark') }}"
      - name: source
        description: "{{ doc('source') }}"
