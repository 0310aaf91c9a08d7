models:
  - name: computed_findings
    description: One row for each computed value of a kind that the papers print.

  - name: computed_ranked_words
    description: One row for each ranked word of a kind that the papers tabulate.
