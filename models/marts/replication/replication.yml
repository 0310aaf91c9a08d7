models:
  - name: replication
    description: >-
      One row for each number and top-word table that the papers print, beside what this study
      computes.
    data_tests:
      - sound_keys:
          arguments:
            grain: [paper, location, printed_quantity]
            joins: [embedding]
    columns:
      - name: paper
        description: "{{ doc('paper') }}"
      - name: location
        description: The figure, table or section of the paper.
      - name: printed_quantity
        description: Which number of it.
      - name: published
        description: The printed value. For a table of words, how many words it has.
      - name: computed
        description: >-
          This study's value. For a table of words, how many stand in their published place. Null if
          an input is missing.
      - name: status
        description: >-
          `reproduced` or `differs` on the paper's own vectors, `stand_in_agrees` or
          `stand_in_differs` on others, or `missing_input`. To agree is to round to the printed
          value.
      - name: missing_input
        description: What the study would need. Null if nothing is missing.
      - name: embedding
        description: The study's embedding that stands for the paper's. Null if none does.
      - name: note
        description: A known slip in the printed value. Null if there is none.
