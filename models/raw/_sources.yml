sources:
  - name: store
    description: >-
      The parsed content of the study's files. The raw models write it and keep it between builds.
    tables:
      - name: vectors
        description: One row for each stored token of each loaded file, with its vector as read.
      - name: word_counts
        description: One row for each stored token of an embedding that has counts.
      - name: loads
        description: One row for each reading of a file, with its hash.
