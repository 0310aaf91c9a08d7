models:
  - name: replication_top_words
    description: >-
      One row for each word of the papers' top-word tables, beside this study's word in the same
      place.
    data_tests:
      - sound_keys:
          arguments:
            grain: [paper, location, printed_quantity, rank]
            joins: [embedding]
    columns:
      - name: paper
        description: "{{ doc('paper') }}"
      - name: location
        description: The table of the paper.
      - name: printed_quantity
        description: The column of that table, named as in `replication`.
      - name: role
        description: The paper's embedding, as `stands_for` names it.
      - name: needed_datasets
        description: The datasets that it also needs. Null if none.
      - name: embedding
        description: The study's embedding that stands for the paper's. Null if none does.
      - name: rank
        description: The place in the table, from 1.
      - name: published_word
        description: The word that the paper prints.
      - name: computed_word
        description: This study's word. Null if an input is missing.
