models:
  - name: int_stand_ins
    description: >-
      One row for each embedding of the papers, with the study's embedding that stands for it.
