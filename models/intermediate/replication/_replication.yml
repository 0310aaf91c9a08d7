models:
  - name: int_findings
    description: One row for each computed value of a kind that the papers print.

  - name: int_ranked_words
    description: One row for each ranked word of a kind that the papers tabulate.

  - name: int_stand_ins
    description: >-
      One row for each embedding of the papers, with the study's embedding that stands for it.
