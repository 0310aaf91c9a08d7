models:
  - name: lexicon_problems
    description: One row for each row of a lexicon file that gave no label, or not all of them.
    columns:
      - name: dataset
        description: The dataset's name in the study.
      - name: source_row
        description: The row of the file, from 1.
      - name: word
        description: "{{ doc('word') }}"
      - name: problem
        description: What is wrong with the row.
